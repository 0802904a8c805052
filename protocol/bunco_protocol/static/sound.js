// Sound for every page: the hub's, the demo's and bunco try's. A tune is as in tablet.py.

const LATEST_S = 2; // a tune that would have to wait any longer is no longer news
const quietAt = new Map();
let speaker;

export const awake = () => Boolean(speaker) && speaker.state === "running";

// A browser makes no sound until this has been called from a tap.
export function wake() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // past an iPhone's mute switch
  speaker = speaker || new (window.AudioContext || window.webkitAudioContext)();
  return speaker.resume();
}

export const hush = () => speaker.suspend();

function tone(type, hertz, from, until) {
  const [source, level] = [speaker.createOscillator(), speaker.createGain()];
  source.type = type;
  source.frequency.value = hertz;
  source.connect(level);
  level.connect(speaker.destination);
  source.start(from);
  source.stop(until);
  return level.gain;
}

// `volume` runs to 100. Each `buzzer` plays one tune after another.
export function play(notes, volume, buzzer) {
  if (!awake()) return;
  let at = Math.max(speaker.currentTime, quietAt.get(buzzer) || 0);
  if (at > speaker.currentTime + LATEST_S) return;
  for (const [hertz, ms] of notes) {
    if (hertz) tone("square", hertz, at, at + ms / 1000).value = volume / 300;
    at += ms / 1000;
  }
  quietAt.set(buzzer, at + 0.05);
}

// A note that dies away, `delay` seconds from now.
export function strike(type, hertz, delay, seconds, loudness) {
  if (!awake()) return;
  const at = speaker.currentTime + delay;
  const fade = tone(type, hertz, at, at + seconds);
  fade.setValueAtTime(loudness, at);
  fade.exponentialRampToValueAtTime(0.001, at + seconds);
}

export function ringBell(loudness = 1) {
  for (const delay of [0, 0.22, 0.44]) {
    strike("sine", 1568, delay, 1.4, 0.25 * loudness);
    strike("sine", 4230, delay, 1.4, 0.07 * loudness);
  }
}
