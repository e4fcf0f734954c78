// Keeps the display on while the game asks for that.
"use strict";

let awakeUntil = 0, stopTimer, wakeLock, wakeVideo, wakeLockGranted = false;

// The game calls this every so often.
window.wilcoStayAwake = millis => {
  awakeUntil = performance.now() + millis;
  clearTimeout(stopTimer);
  stopTimer = setTimeout(matchWish, millis + 1);
  matchWish();
};

const wantsAwake = () => performance.now() < awakeUntil;

function matchWish() {
  if (!navigator.wakeLock) {
    wantsAwake() ? playVideo() : wakeVideo?.pause();
  } else if (!wantsAwake()) {
    wakeLock?.release();
  } else if (!wakeLock || wakeLock.released) {
    takeWakeLock();
  }
}

async function takeWakeLock() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    wakeLock?.release();
    wakeLock = lock;
    wakeLockGranted = true;
    wantsAwake() || lock.release();
  } catch {
    wakeLockGranted = false; // The next tap asks again.
  }
}

// A plain http:// page has no wake lock. But a browser stays awake while a live video plays in view, however small.
function playVideo() {
  if (!wakeVideo) {
    const source = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    wakeVideo = Object.assign(document.createElement("video"), { muted: true, playsInline: true, source, paint: source.getContext("2d") });
    wakeVideo.srcObject = source.captureStream?.();
    wakeVideo.style.cssText = "position:fixed;top:0;left:0;width:2px;height:2px;z-index:-1;pointer-events:none";
    document.body.append(wakeVideo);
  }
  wakeVideo.paint.fillRect(0, 0, 16, 16); // The stream gets a frame only when its canvas is painted.
  wakeVideo.play().catch(() => {}); // A phone that is saving power refuses until the next tap.
}

// WebKit grants a page's first wake lock only just after a tap, and later ones at any time.
for (const kind of ["touchend", "mouseup", "keydown"]) {
  addEventListener(kind, () => (navigator.wakeLock && !wakeLockGranted ? takeWakeLock() : matchWish()), true);
}
document.addEventListener("visibilitychange", () => document.hidden || matchWish());
