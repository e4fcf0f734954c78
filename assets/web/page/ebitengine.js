// All that the page does to Ebitengine is in this file. It relies on how one version works inside.
// Written against: github.com/hajimehoshi/ebiten/v2 v2.10.6
// Before changing that line, read that version's internal/ui/ui_js.go, and run the page's tests in e2e.
"use strict";

// Ebitengine looks for a page as it is initialised. In a worker, this answers whatever it asks.
function standInForPage() {
  const anything = new Proxy(() => {}, {
    get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
    set: () => true,
    apply: () => anything,
  });
  self.window = self.document = self.screen = anything;
  self.Document = class { get hidden() { return true; } };
}

// The game calls this before Ebitengine's first frame. It returns false if nothing can be drawn.
// The function resize is told of each width or height that Ebitengine sets, and returns the pixels to use.
self.wilcoTakeCanvas = resize => {
  const canvas = document.querySelector("canvas");
  if (!startDrawing(canvas)) {
    return false;
  }
  giveDecoyContext(canvas);
  interceptSizes(canvas, resize);
  keepViewport();
  leaveShortcutsToBrowser();
  passOnReleases(canvas);
  // Ebitengine asks on every frame, and warns each time on a plain http:// page. Wilco uses no gamepads.
  navigator.getGamepads = () => null;
  return true;
};

// The page draws on the canvas itself. Ebitengine gets the context of another canvas, of one pixel.
function giveDecoyContext(canvas) {
  const decoy = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  canvas.getContext = (...options) => Object.assign(decoy.getContext(...options), { flush() {} });
}

// Ebitengine reads the screen's density only once, and cannot draw at less. So it is told to
// size the canvas in the page's own pixels, and the game multiplies each size.
function interceptSizes(canvas, resize) {
  for (const side of ["width", "height"]) {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    Object.defineProperty(canvas, side, { get, set: points => set.call(canvas, resize(side, points)) });
  }
}

// Ebitengine appends a viewport tag of its own, and the last one counts. Ours reaches under the notch.
function keepViewport() {
  const [ours, ...later] = document.querySelectorAll("meta[name=viewport]");
  later.forEach(tag => (tag.content = ours.content));
}

// Ebitengine cancels every key that reaches the canvas, so the browser's own must not reach it.
function leaveShortcutsToBrowser() {
  addEventListener("keydown", event => {
    const isModifier = ["Control", "Meta", "Alt", "Shift"].includes(event.key);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || ["F5", "F6", "F12"].includes(event.key);
    if (isShortcut && !isModifier && event.target.tagName === "CANVAS") {
      event.stopPropagation();
    }
  }, true);
}

// Ebitengine misses the end of a drag that comes outside the canvas.
function passOnReleases(canvas) {
  const bits = [1, 4, 2]; // These are the bits of MouseEvent.buttons, in the order of MouseEvent.button.
  let down = 0;
  canvas.addEventListener("mousedown", event => (down = event.buttons), true);
  for (const kind of ["mouseup", "mousemove"]) {
    addEventListener(kind, ({ buttons, target, clientX, clientY }) => {
      const lifted = down & ~buttons;
      down &= buttons;
      if (kind !== "mouseup" || target !== canvas) {
        bits.forEach((bit, button) => lifted & bit && canvas.dispatchEvent(new MouseEvent("mouseup", { button, buttons: down, clientX, clientY })));
      }
    }, true);
  }
}
