// The phone's camera, as a run of JPEG frames. One is on its way at a time, and the rest are dropped.
import { byId } from "./page.js";

const LONG_SIDE = 800;
const EVERY_MS = 58; // every second frame of 30 a second
const WANTED = { facingMode: "environment", width: 1280, height: 960, frameRate: 30 };
const video = byId("video");
const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d", { willReadFrequently: true });
let stream = null;
let closings = 0;

// Each frame is offered once: the same one twice would make rolling dice look still.
const nextFrame = (then) =>
  video.requestVideoFrameCallback ? video.requestVideoFrameCallback(then) : requestAnimationFrame(then);

function jpeg() {
  const scale = Math.min(1, LONG_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  pen.drawImage(video, 0, 0, canvas.width, canvas.height);
  // Not toBlob, which on Android can wait seconds for idle time.
  const text = atob(canvas.toDataURL("image/jpeg", 0.75).split(",")[1]);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

// `send(jpeg, seconds)` gives a promise. `lost` is called if a call or another app takes the camera.
export async function open(send, lost) {
  close();
  const turn = closings;
  const mine = await navigator.mediaDevices.getUserMedia({ video: WANTED });
  if (turn !== closings) return stop(mine);
  for (const track of mine.getTracks()) track.onended = track.onmute = lost;
  video.srcObject = stream = mine;
  video.play().catch(() => {}); // closed meanwhile; or else no frames come, and the page says so
  let busy = false;
  let sentAt = -Infinity;
  nextFrame(function offer(now) {
    if (stream !== mine) return;
    nextFrame(offer);
    if (busy || now - sentAt < EVERY_MS || !video.videoWidth) return;
    [busy, sentAt] = [true, now];
    send(jpeg(), now / 1000).finally(() => (busy = false));
  });
}

const stop = (some) => some.getTracks().forEach((track) => track.stop());

export function close() {
  if (stream) stop(stream);
  stream = null;
  closings += 1;
}
