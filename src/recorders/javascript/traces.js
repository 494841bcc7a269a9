// Hides the rewriting from stack traces, error messages and the text of functions.
"use strict";

const { types } = require("util");
const { HOOKS } = require("./edits");
const { fileNamed, files } = require("./files");
const { mayQuoteUs, repairedMessage } = require("./messages");
const { ownValue, sourceOf } = require("./texts");

/** @typedef {{file: import("./files").File, line: number, column: number}} Spot */

const USUAL_FRAMES = Error.stackTraceLimit;
const FRAMES_WITH_OURS = 2 * USUAL_FRAMES + 5;
const OUR_NAMES = new RegExp(`\\${HOOKS}\\w*\\.?`, "g");

/** @type {{value: unknown, file: number, offset: number} | undefined} */
let lastThrow;

/** @type {(file: number, offset: number, value: unknown) => unknown} */
function thrown(file, offset, value) {
  lastThrow = { value, file, offset };
  return value;
}

/**
 * The program's `throw` statement that this value last came from.
 * @type {(value: unknown) => Spot | undefined}
 */
function throwOf(value) {
  if (!lastThrow || lastThrow.value !== value) return undefined;
  const file = files[lastThrow.file];
  return { file, ...file.placeOf(lastThrow.offset) };
}

/** @type {(frame: any) => string} */
function frameText(frame) {
  const text = String(frame);
  const file = fileNamed(frame.getFileName() || "");
  const [line, column] = [frame.getLineNumber(), frame.getColumnNumber()];
  if (!file || !line || line > file.sourceLines.length) return text;
  const place = file.placeOf(file.offsetOf(line, column));
  return text.replace(`:${line}:${column}`, `:${line}:${place.column}`).replace(OUR_NAMES, "")
    .replace(/^(async )? \((.*)\)$/, "$1$2");
}

/**
 * The places in a stack trace, innermost first. One outside the program's own files is undefined.
 * @type {(error: unknown) => (Spot | undefined)[]}
 */
function spotsOf(error) {
  const stack = types.isNativeError(error) ? /** @type {Error} */ (error).stack : "";
  return [...String(stack).matchAll(/^ {4}at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?$/gm)].map((frame) => {
    const file = fileNamed(frame[1]);
    return file && { file, line: Number(frame[2]), column: Number(frame[3]) };
  });
}

/** @param {string} text which may be a piece of a rewritten file */
function originalOf(text) {
  const file = text.includes(HOOKS) && files.find((each) => each.text.includes(text));
  if (!file) return text;
  const start = file.text.indexOf(text);
  return file.script.slice(file.edits.origin(start), file.edits.origin(start + text.length));
}

/**
 * Puts back the program's own words where node has quoted ours.
 * @param {any} error
 */
function caught(error) {
  const message = types.isNativeError(error) && ownValue(error, "message");
  if (typeof message !== "string" || !mayQuoteUs(message)) return;
  const [spot] = spotsOf(error);
  if (!spot) return;
  const offset = spot.file.sourceLines[spot.line - 1] + spot.column - 1;
  // A failed assertion quotes its call on a line of its own.
  const repaired = repairedMessage(message, spot.file.tree, offset).replace(/(?<=^ {2}).*/gm, originalOf);
  if (repaired === message) return;
  Reflect.set(error, "stack", error.stack.replace(message, () => repaired));
  Reflect.set(error, "message", repaired);
}

/**
 * For versions of node that do not lend their own way of printing a stack.
 * @type {(error: any, frames: string[]) => string}
 */
function usualStack(error, frames) {
  const isNodes = Object.getOwnPropertySymbols(error).some((symbol) => symbol.description === "kIsNodeError");
  const heading = isNodes ? `${error.name} [${error.code}]: ${error.message}` : Error.prototype.toString.call(error);
  return [heading, ...frames].join("\n    at ");
}

function disguiseStacks() {
  const format = Error.prepareStackTrace || usualStack;
  Error.stackTraceLimit = FRAMES_WITH_OURS;
  const prepare = (/** @type {unknown} */ error, /** @type {any[]} */ frames) => {
    const shown = frames.filter((frame) => !String(frame.getFileName()).startsWith(__dirname));
    const limit = Error.stackTraceLimit === FRAMES_WITH_OURS ? USUAL_FRAMES : Infinity;
    return format(error, shown.slice(0, limit).map(frameText));
  };
  if ("prepareStackTrace" in Error) Error.prepareStackTrace = prepare;
  else Object.defineProperty(Error, "prepareStackTrace", { value: prepare, writable: true, configurable: true });
}

/** A function's text may be run elsewhere, as in a worker, where there are no hooks. */
function disguiseFunctions() {
  const native = Function.prototype.toString;
  const { toString } = {
    /** @this {Function} */
    toString() {
      return originalOf(sourceOf(this === toString ? native : this));
    },
  };
  Function.prototype.toString = toString;
}

module.exports = { thrown, throwOf, spotsOf, caught, disguiseStacks, disguiseFunctions };
