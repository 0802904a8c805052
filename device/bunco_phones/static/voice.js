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
  if (!byId("score")) return; // a question has taken its place
  const { roll, worth, score } = byId("score").dataset;
  const before = told;
  told = { roll: Number(roll), score };
  if (!before || !score || !document.body.classList.contains("playing")) return;
  if (told.roll > before.roll) speak(`${worth}. ${score}`);
  else if (score !== before.score) speak(`Now ${score}`); // an undo or a correction
});

document.addEventListener("click", ({ target }) => {
  if (target.id === "voice") target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
  if (target.id === "ready" || target.id === "voice") speak("Ready"); // iOS speaks only once a tap has
});
if (speaker) speaker.getVoices(); // which loads them
