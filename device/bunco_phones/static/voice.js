// Says the score aloud, with a voice on the phone itself: any other would send names away.
import { byId } from "./page.js";
import { whenDrawn } from "./redraw.js";

const speaker = window.speechSynthesis;
let told;

function speak(words) {
  if (!speaker || byId("voice").getAttribute("aria-pressed") !== "true") return;
  const english = speaker.getVoices().filter(({ localService, lang }) => localService && lang.startsWith("en"));
  const voice = english.find((each) => each.default) || english.find(({ lang }) => lang === navigator.language) || english[0];
  if (!voice) return;
  speaker.cancel(); // an old score is worse than none
  speaker.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
}

whenDrawn(() => {
  const { say, roll } = byId("score").dataset;
  const news = `${roll} ${say}`;
  if (told && news !== told && say && document.body.classList.contains("playing")) speak(say);
  told = news;
});

document.addEventListener("click", ({ target }) => {
  if (target.id === "voice") target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
  if (target.id === "ready" || target.id === "voice") speak("Ready"); // iOS speaks only once a tap has
});
if (speaker) speaker.getVoices(); // which loads them
