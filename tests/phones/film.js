// Plays a Motion JPEG file as this page's camera, each frame once the one before has been taken.
// So a busy machine slows the film down, where a camera in real time would lose the throw.
window.film = { at: 0, until: 0, frames: [], sent: 0 };

navigator.mediaDevices.getUserMedia = async () => {
  const file = new Uint8Array(await (await fetch("/film.mjpeg")).arrayBuffer());
  film.frames = [];
  for (let start = 0, end = 2; end <= file.length; end++) {
    if (file[end - 2] === 0xff && file[end - 1] === 0xd9) film.frames.push(new Blob([file.slice(start, (start = end))]));
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const stream = canvas.captureStream(0);
  const show = async () => {
    canvas.getContext("2d").drawImage(await createImageBitmap(film.frames[film.at]), 0, 0);
    stream.getTracks()[0].requestFrame();
  };
  (film.showIn = (ms) => {
    clearTimeout(film.timer);
    film.timer = setTimeout(() => (film.showIn(1000), show()), ms);
  })(0);
  return stream;
};

const realFetch = fetch;
window.fetch = async (address, options) => {
  if (!String(address).includes("/frame?")) return realFetch(address, options);
  clearTimeout(film.timer);
  try {
    const answer = await realFetch(address.replace(/seconds=[^&]*/, `seconds=${++film.sent / 15}`), { ...options, signal: null });
    if (answer.ok && film.at < film.until) film.at += 1;
    return answer;
  } finally {
    film.showIn(film.at < film.until ? 60 : 250);
  }
};

// What the phone would sound and say.
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(this.frequency.value);
  start.call(this, at);
};
window.SpeechSynthesisUtterance = function (text) {
  this.text = text;
};
Object.assign(speechSynthesis, {
  getVoices: () => [{ lang: "en-US", localService: false, default: true }, { lang: "en-GB", localService: true }],
  speak: ({ text, voice }) => heard.push(voice.localService ? text : "sent away"),
});
