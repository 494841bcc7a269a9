// Shows the steps that export/page_data.cpp has drawn. Users' text goes in as text; the only markup is our own SVG.
"use strict";

/**
 * `says` and `stack` are places in `texts`; a frame's text is its call, its place and its variables, a line each.
 * `scene` is pairs: a start and a length among the shapes of the step before, or -1 and a new shape's text.
 * @typedef {{step: number, says: number, file: number, line: number, depth: number, scene: number[],
 *            stack: number[]}} Step
 * @typedef {{size: number[], last: number, texts: string[], steps: Step[], printed: [number, string][],
 *            files: {name: string, lines: string[]}[]}} Run
 */

const SCENES_BETWEEN_KEPT = 64;
const PLAYING_MILLISECONDS = 250;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Run} */
const run = JSON.parse(part("run").textContent || "");
const slider = /** @type {HTMLInputElement} */ (part("slider"));
/** @type {number[][]} */
const keptScenes = [];
let shown = 0;
let shownFile = -1;
let player = 0;

/** @type {(before: number[], changes: number[]) => number[]} */
function changed(before, changes) {
  const shapes = [];
  for (let at = 0; at < changes.length; at += 2) {
    const [start, count] = [changes[at], changes[at + 1]];
    shapes.push(...(start < 0 ? [count] : before.slice(start, start + count)));
  }
  return shapes;
}

/** @param {number} index */
function sceneAt(index) {
  const kept = Math.min(Math.floor(index / SCENES_BETWEEN_KEPT), keptScenes.length - 1);
  let shapes = keptScenes[kept] || [];
  for (let next = kept < 0 ? 0 : kept * SCENES_BETWEEN_KEPT + 1; next <= index; next++) {
    shapes = changed(shapes, run.steps[next].scene);
    if (next % SCENES_BETWEEN_KEPT === 0) keptScenes[next / SCENES_BETWEEN_KEPT] = shapes;
  }
  return shapes;
}

/** @type {(className: string, ...children: (string | Node)[]) => HTMLElement} */
function box(className, ...children) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

/**
 * The indentation stands apart, so that a line that wraps stays within it.
 * @type {(text: string, number: number) => HTMLElement}
 */
function lineBox(text, number) {
  const code = text.trimStart();
  return box("line", box("number", String(number)), box("indent", text.slice(0, text.length - code.length)), code);
}

/** @param {Step} step */
function showCode({ file, line }) {
  const code = part("code");
  if (!run.files[file]) return;
  if (file !== shownFile) {
    shownFile = file;
    part("file").textContent = run.files[file].name || "Code";
    code.replaceChildren();
    run.files[file].lines.forEach((text, at) => code.append(lineBox(text, at + 1)));
  }
  code.querySelector(".current")?.classList.remove("current");
  const current = /** @type {HTMLElement | undefined} */ (code.children[line - 1]);
  if (!current) return;
  current.classList.add("current");
  const top = current.offsetTop - code.scrollTop;
  if (top < 0 || top + current.offsetHeight > code.clientHeight) code.scrollTop += top - code.clientHeight / 2;
}

/** @param {number} text */
function frameBox(text) {
  const [call, place, ...variables] = run.texts[text].split("\n");
  return box("frame", box("call", call, box("soft", place)), ...variables.map((each) => box("variable", each)));
}

/** @param {Step} step */
function showOutput({ step }) {
  const text = run.printed.filter(([from]) => from <= step).map(([, piece]) => piece).join("");
  // A terminal's codes for colour and the cursor are dropped.
  // eslint-disable-next-line no-control-regex
  part("output").textContent = text.replace(/\x1b\[[0-9;?]*[A-Za-z]/g, "");
  part("output").scrollTop = part("output").scrollHeight;
}

/** @param {number} index */
function show(index) {
  shown = Math.max(0, Math.min(index, run.steps.length - 1));
  const step = run.steps[shown];
  slider.value = String(shown);
  part("board").innerHTML = sceneAt(shown).map((shape) => run.texts[shape]).join("");
  part("sentence").textContent = run.texts[step.says];
  part("place").textContent = `Step ${step.step.toLocaleString("en")} of ${run.last.toLocaleString("en")}`;
  part("stack").replaceChildren(...step.stack.map(frameBox));
  showCode(step);
  showOutput(step);
}

/** @param {boolean} plays */
function setPlaying(plays) {
  clearInterval(player);
  const advance = () => (shown + 1 < run.steps.length ? show(shown + 1) : setPlaying(false));
  player = plays ? setInterval(advance, PLAYING_MILLISECONDS) : 0;
  part("play").textContent = plays ? "Pause" : "Play";
}

/** @param {number} index */
function goTo(index) {
  setPlaying(false);
  show(index);
}

/** @param {(step: Step, index: number) => boolean} test */
function goToFirst(test) {
  const found = run.steps.findIndex(test);
  goTo(found < 0 ? run.steps.length : found);
}

/** @type {[string, string, () => void][]} */
const commands = [
  ["start", "Home", () => goTo(0)],
  ["back", "ArrowLeft", () => goTo(shown - 1)],
  ["next", "ArrowRight", () => goTo(shown + 1)],
  ["over", "o", () => goToFirst((step, index) => index > shown && step.depth <= run.steps[shown].depth)],
  ["end", "End", () => goTo(run.steps.length)],
  ["play", " ", () => {
    if (!player && shown + 1 === run.steps.length) show(0);
    setPlaying(!player);
  }],
];

for (const [id, , act] of commands) part(id).addEventListener("click", act);
document.addEventListener("keydown", (event) => {
  const command = commands.find(([, key]) => key.toLowerCase() === event.key.toLowerCase());
  const isPressed = event.key === " " && /** @type {Element} */ (event.target).matches("button, summary");
  if (!command || isPressed || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  command[2]();
});
slider.addEventListener("input", () => goTo(Number(slider.value)));
for (const button of document.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    goToFirst(({ step }) => step >= Number(button.getAttribute("data-step")));
    part("stepper").scrollIntoView();
  });
}

slider.max = String(run.steps.length - 1);
part("board").setAttribute("viewBox", `0 0 ${run.size.join(" ")}`);
part("code-pane").hidden = run.files.length === 0;
part("output-pane").hidden = run.printed.length === 0;
show(0);
