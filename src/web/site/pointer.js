// The mouse, the wheel and fingers. A tap is a click, a long press a right click, and a pinch the wheel.
import { canvas, post } from "./events.js";
import { placeKeyboard, takeFocus } from "./keyboard.js";

/** @typedef {{x: number, y: number}} Spot */

const LEFT = 0;
const RIGHT = 1;
const LONG_PRESS_MS = 450;
const STEADY_PIXELS = 8;
const ZOOM_A_NOTCH = 1.35;
/** By a wheel event's deltaMode: pixels, lines or pages. */
const UNITS_A_NOTCH = [100, 3, 1];

/**
 * In the canvas's own pixels.
 * @type {(event: MouseEvent) => Spot}
 */
function spotOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return { x: (clientX - box.left) * canvas.width / box.width, y: (clientY - box.top) * canvas.height / box.height };
}

/** @type {(a: Spot, b: Spot) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(button: number, down: boolean, shift?: boolean) => void} */
const setButton = (button, down, shift = false) => post("button", { button, down, shift });

let heldButtons = 0;

/**
 * A second button comes as a move, so each event is compared with the last.
 * @param {PointerEvent} event
 */
function followMouse(event) {
  if (event.type !== "pointercancel") post("move", spotOf(event));
  // A drag that began elsewhere presses nothing here.
  const buttons = heldButtons || event.type === "pointerdown" ? event.buttons & 7 : 0;
  for (let button = 0; button < 3; button++) {
    if ((buttons ^ heldButtons) >> button & 1) setButton(button, Boolean(buttons >> button & 1), event.shiftKey);
  }
  heldButtons = buttons;
}

/** @type {Map<number, Spot>} */
const fingers = new Map();
/** @type {"undecided" | "dragging" | "over"} */
let gesture = "over";
let origin = { x: 0, y: 0 };
let longPress = 0;

/** @param {number} [click] */
function endGesture(click) {
  clearTimeout(longPress);
  if (gesture === "dragging") setButton(LEFT, false);
  if (gesture === "undecided" && click !== undefined) [true, false].forEach((down) => setButton(click, down));
  gesture = "over";
  post("swipe");
}

/** @param {PointerEvent} event */
function putFingerDown(event) {
  fingers.set(event.pointerId, spotOf(event));
  if (fingers.size > 1) return endGesture();
  [gesture, origin] = ["undecided", spotOf(event)];
  post("move", origin);
  longPress = setTimeout(endGesture, LONG_PRESS_MS, RIGHT);
}

/** @type {(before: Spot, now: Spot, other: Spot) => void} */
function pinch(before, now, other) {
  const growth = Math.max(1, distance(now, other)) / Math.max(1, distance(before, other));
  post("move", { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  post("wheel", { x: 0, y: Math.log(growth) / Math.log(ZOOM_A_NOTCH) });
}

/** @param {PointerEvent} event */
function moveFinger(event) {
  const [before, now] = [fingers.get(event.pointerId), spotOf(event)];
  if (!before) return;
  const other = [...fingers.values()].find((spot) => spot !== before);
  fingers.set(event.pointerId, now);
  if (other) return pinch(before, now, other);
  if (gesture === "undecided" && distance(origin, now) > STEADY_PIXELS * devicePixelRatio) {
    clearTimeout(longPress);
    gesture = "dragging";
    if (Math.abs(now.y - origin.y) > Math.abs(now.x - origin.x)) post("swipe", origin);
    setButton(LEFT, true);
  }
  if (gesture === "dragging") post("move", now);
}

/** @param {PointerEvent} event */
function liftFinger(event) {
  const isTap = event.type === "pointerup" && gesture === "undecided";
  if (isTap && canvas.style.cursor === "text") takeFocus(true);
  fingers.delete(event.pointerId);
  endGesture(isTap ? LEFT : undefined);
  post("leave");
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // With Ctrl it zooms the page; and in a frame it scrolls the notes around it, until the reader clicks here.
  if (event.ctrlKey || (window !== top && !document.hasFocus())) return;
  event.preventDefault();
  const notch = -UNITS_A_NOTCH[event.deltaMode];
  post("move", spotOf(event));
  post("wheel", { x: event.deltaX / notch, y: event.deltaY / notch });
}

export function followPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    placeKeyboard(event);
    takeFocus();
  });
  const ofFingers = {
    pointerdown: putFingerDown, pointermove: moveFinger, pointerup: liftFinger, pointercancel: liftFinger,
  };
  for (const [type, ofFinger] of Object.entries(ofFingers)) {
    canvas.addEventListener(type, (/** @type {any} */ event) =>
      (event.pointerType === "touch" ? ofFinger : followMouse)(event));
  }
  canvas.addEventListener("pointerleave", () => post("leave"));
  canvas.addEventListener("wheel", turnWheel, { passive: false });
  // A press would move the focus back to the canvas.
  for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());
}
