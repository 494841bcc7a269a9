// The canvas, and what the page says beside it.
import { byId, canvas, noteBusy, post } from "./events.js";
import { setTyping } from "./keyboard.js";
import { announceNews } from "./threads.js";

// A hidden tab has no frames, and must still keep its drafts.
const LONGEST_FRAME_MS = 100;
const LONGEST_SIDE = 4096;

function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    post("redraw");
    followDensity();
  }, { once: true });
}

/** Setting a canvas's size clears it, so that waits until a frame is drawn. */
function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(box.width, box.height));
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * density)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return { width, height, density };
}

/** @type {(id: string, text: string) => void} */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function displayServices() {
  let awaitsDisplay = false;
  let isInField = false;
  let hasUnsavedEdits = false;

  new ResizeObserver(() => post("redraw")).observe(canvas);
  followDensity();
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // Which asks to have it back.
  canvas.addEventListener("webglcontextrestored", () => post("restored"));
  addEventListener("beforeunload", (event) => hasUnsavedEdits && event.preventDefault());

  return {
    fitCanvas,
    awaitsDisplay: () => awaitsDisplay,
    /** @type {(cursor: string, wantsText: boolean) => void} */
    showFrame(cursor, wantsText) {
      canvas.style.cursor = cursor;
      isInField = wantsText;
      byId("cover").hidden = !canvas.hidden;
      awaitsDisplay = true;
      const shown = () => {
        clearTimeout(timer);
        cancelAnimationFrame(frame);
        awaitsDisplay = false;
        announceNews();
      };
      const timer = setTimeout(shown, LONGEST_FRAME_MS);
      const frame = requestAnimationFrame(shown);
    },
    setTitle(/** @type {string} */ title) {
      if (document.title !== title) document.title = title;
    },
    showState(/** @type {any} */ state) {
      hasUnsavedEdits = state.hasUnsavedEdits;
      setTyping(state.isTyping || isInField);
      noteBusy(state.isBusy);
      say("notice", state.notice);
      say("remarks", state.remarks);
      // Nobody can listen to a fill as it plays.
      if (!state.isBusy) say("sentence", state.sentence);
    },
  };
}
