// Whether the phone has been turned or picked up. One that lies flat, or whose rotation is locked,
// never rotates its picture, so only its motion sensors can tell.
const DEGREES = 20; // more than a tap on the screen rocks it
const WITHIN_MS = 5000; // any slower is the sensors' drift
const HALF = Math.PI / 360;
let poses = [];

// As a quaternion, since the three angles jump about while the phone hardly moves.
function poseOf({ alpha, beta, gamma }) {
  const [[cz, sz], [cx, sx], [cy, sy]] = [alpha, beta, gamma].map((each) => [Math.cos(each * HALF), Math.sin(each * HALF)]);
  return [cx * cy * cz - sx * sy * sz, sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz, cx * cy * sz + sx * sy * cz];
}

const alike = (one, other) => Math.abs(one.reduce((sum, part, n) => sum + part * other[n], 0)) > Math.cos(DEGREES * HALF);

export function whenTurned(turned) {
  addEventListener("orientationchange", turned);
  addEventListener("deviceorientation", (reading) => {
    if (reading.beta === null) return; // it has no sensors
    const now = { at: reading.timeStamp, pose: poseOf(reading) };
    poses.push(now);
    while (poses[1] && now.at - poses[1].at > WITHIN_MS) poses.shift();
    if (!alike(poses[0].pose, now.pose)) turned();
  });
}

// It is where it should be. Call this at a tap: only then does an iPhone ask to lend its sensors.
export function settle() {
  poses = poses.slice(-1);
  if (window.DeviceOrientationEvent && DeviceOrientationEvent.requestPermission) DeviceOrientationEvent.requestPermission().catch(() => {});
}
