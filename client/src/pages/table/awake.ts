// Keeping the screen on during a game.

import "./awake.css";

let wanted = false;
let lock: Promise<WakeLockSentinel | null> | undefined;
let video: HTMLVideoElement | undefined;

export function keepAwake(awake: boolean): void {
  if (awake === wanted) return;
  wanted = awake;
  apply();
}

function apply(): void {
  const on = wanted && !document.hidden;
  if (navigator.wakeLock) {
    lock?.then((held) => held?.release());
    lock = on ? navigator.wakeLock.request("screen").catch(() => null) : undefined;
  } else if (on) {
    video ??= blankVideo();
    video.play().catch(() => null);
  } else {
    video?.pause();
  }
}

/** Over plain HTTP there are no wake locks, but browsers keep the screen on for a large video that plays. */
function blankVideo(): HTMLVideoElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  setInterval(paint, 1000);
  const made = document.createElement("video");
  Object.assign(made, {
    className: "awake",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  made.setAttribute("aria-hidden", "true");
  return document.body.appendChild(made);
}

document.addEventListener("visibilitychange", apply);
