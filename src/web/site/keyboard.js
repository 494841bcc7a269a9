// Keys, text and the clipboard. While text is wanted, a text area has the focus, since only that brings up a
// tablet's keyboard or an input method.
import { byId, canvas, post, request } from "./events.js";

const area = /** @type {HTMLTextAreaElement} */ (byId("keyboard"));

/**
 * As the table of shortcuts spells them.
 * @type {Record<string, string>}
 */
const NAMES = {
  " ": "Space", Enter: "Enter", Escape: "Esc", Tab: "Tab", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑",
  ArrowDown: "↓", Home: "Home", End: "End", PageUp: "PgUp", PageDown: "PgDn", F1: "F1", F2: "F2",
  Backspace: "Backspace", Delete: "Delete",
};
/** Every other key with Ctrl is the browser's. Ctrl+V comes as a paste. */
const OURS_WITH_CONTROL = /^([ACEJOSXYZ]|Enter|Backspace|Delete|Shift\+Z|(Shift\+)?([←→↑↓]|Home|End))$/;

let isTyping = false;
let lastKey = "";

/**
 * A letter is the one that the layout prints, or its place on a US keyboard if the layout has other letters. A digit
 * goes by its place, since some layouts need Shift for it. The punctuation that shortcuts use comes as text.
 * @param {KeyboardEvent} event
 */
function plainName({ key, code }) {
  if (key in NAMES) return NAMES[key];
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const place = (/^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)) || (!",.+-=?".includes(key) && /^Digit(.)$/.exec(code));
  return place ? place[1] : "";
}

/** @param {KeyboardEvent} event */
function press(event) {
  const isComposed = event.isComposing || event.keyCode === 229;
  if (isComposed || ["Shift", "Control", "Meta", "Alt"].includes(event.key)) return;
  const plain = plainName(event);
  const name = (event.shiftKey ? "Shift+" : "") + plain;
  const leaves = lastKey === "Esc" && plain === "Tab";
  lastKey = name;
  // AltGr may count as both Ctrl and Alt.
  if (leaves || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (!OURS_WITH_CONTROL.test(name)) return;
    event.preventDefault();
    return post("key", { name: `Ctrl+${name}`, repeats: event.repeat });
  }
  const isText = [...event.key].length === 1;
  if (plain) post("key", { name, repeats: event.repeat });
  if (isText && event.target === area) return;
  if (isText) post("text", { text: event.key.toWellFormed() });
  if (isText || plain) event.preventDefault();
}

function takeText() {
  area.value.toWellFormed().split("\n").forEach((text, line) => {
    if (line > 0) post("key", { name: "Enter" });
    if (text) post("text", { text });
  });
  area.value = "";
}

/**
 * A tablet brings up its keyboard only if this is called during a tap.
 * @param {boolean} wantsText
 */
export function takeFocus(wantsText = isTyping) {
  (wantsText ? area : canvas).focus({ preventScroll: true });
}

/** @param {boolean} wantsText */
export function setTyping(wantsText) {
  if (wantsText === isTyping) return;
  isTyping = wantsText;
  // A frame in someone's notes must not take the focus from them.
  if (document.hasFocus()) takeFocus();
}

/**
 * Where an input method shows its work.
 * @param {PointerEvent} event
 */
export function placeKeyboard({ clientX, clientY }) {
  area.style.left = `${Math.max(0, Math.min(clientX, innerWidth - area.offsetWidth))}px`;
  area.style.top = `${Math.max(0, Math.min(clientY + 12, innerHeight - area.offsetHeight))}px`;
}

export function followKeyboard() {
  canvas.onkeydown = area.onkeydown = press;
  canvas.addEventListener("focus", () => isTyping && takeFocus());
  area.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeText());
  area.addEventListener("compositionstart", () => area.classList.add("composing"));
  area.addEventListener("compositionend", () => {
    area.classList.remove("composing");
    takeText();
  });
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    const pasted = event.clipboardData ? event.clipboardData.getData("text/plain") : "";
    post("key", { name: "Ctrl+V", pasted: pasted.toWellFormed() });
  });
  if (window === top) takeFocus();
}

/**
 * The older way, which works on plain http and in a frame too.
 * @param {string} text
 */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    if (event.clipboardData) event.clipboardData.setData("text/plain", text);
  };
  document.addEventListener("copy", fill);
  if (!document.execCommand("copy")) request("error", "the browser would not let this page copy to the clipboard");
  document.removeEventListener("copy", fill);
}

export const clipboardServices = {
  copy(/** @type {string} */ text) {
    if (!navigator.clipboard) return copyByCommand(text);
    navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  },
};
