// Logs how the program ended, and prints an uncaught error as node would have.
"use strict";

const { inspect, types } = require("util");
const { files } = require("./files");
const { catchUp, routines, unwindTo } = require("./frames");
const { Op, Finish, end, stop, writeText } = require("./raw_log");
const { refuseAsOurFault, refuseIfPageIsMissed, stopIfNodeRejects } = require("./refusals");
const { caught, spotsOf, throwOf } = require("./traces");

/** @typedef {import("./traces").Spot} Spot */

/** @type {{finish: number, message: string, place?: import("./raw_log").Place, report: string, isOurs: boolean}} */
let ending = { finish: Finish.FINISHED, message: "", report: "", isOurs: false };

/** @type {(error: unknown, colors: boolean) => string} */
const shown = (error, colors) => inspect(error, { colors, customInspect: false, depth: 5 });

/**
 * What node prints for an uncaught error, but with the program's own line.
 * @type {(error: unknown, spot: Spot) => string}
 */
function reportOf(error, { file, line, column }) {
  const source = file.sourceLine(line);
  const caret = `${source.slice(0, column - 1).replace(/[^\t]/g, " ")}^`;
  const arrow = `${file.isModule ? file.url : file.path}:${line}\n${source}\n${caret}\n`;
  const version = process.browser ? "" : `\nNode.js ${process.version}\n`;
  const text = shown(error, Boolean(process.stderr.isTTY && process.stderr.hasColors()));
  if (types.isNativeError(error)) return `${arrow}\n${text}\n${version}`;
  if (Object(error) === error) return `\n${arrow}${text}\n${version}`;
  const hint = "(Use `node --trace-uncaught ...` to show where the exception was thrown)";
  return `\n${arrow}${String(error)}\n${hint}\n${version}`;
}

/** @param {any} error */
function blameSyntax(error) {
  const [program] = files;
  const hasStarted = routines[0].newest !== null;
  if (hasStarted || !(error instanceof SyntaxError) || !String(error.stack).includes(program.path)) return;
  if (/requested module|Named export/.test(error.message)) return;
  stopIfNodeRejects(program.script, program.isModule || String(error.stack).startsWith("file:"));
  if (String(error.stack).split("\n")[0].includes(program.path)) refuseAsOurFault(error.message);
}

/** @type {(error: any) => boolean} */
const isThrownByNode = (error) =>
  types.isNativeError(error) && (/^ERR_/.test(error.code) || /^ +at JSON\.parse /m.test(error.stack));

/** @type {(error: any, origin: string) => void} */
function fail(error, origin) {
  unwindTo(0);
  refuseIfPageIsMissed(error);
  blameSyntax(error);
  caught(error);
  const isError = types.isNativeError(error) || error instanceof Error;
  const [message] = (isError ? `${error.name}: ${error.message}` : `Uncaught ${shown(error, false)}`).split("\n");
  const spots = spotsOf(error);
  const hasOverflowed = error instanceof RangeError && /call stack|^too much recursion/.test(error.message);
  const [innermost, caller] = spots.filter(Boolean);
  // The innermost frame may have overflowed in our own code, on any of its lines.
  const own = (hasOverflowed && caller) || innermost || throwOf(error);
  if (own && own.line > own.file.sourceLines.length) stop(Finish.BAD_CALL, message);
  // Node points at the `throw`, unless the error came by way of a promise.
  const isDirect = origin === "uncaughtException";
  const shownSpot = (isDirect && throwOf(error)) || (isDirect && isThrownByNode(error) ? undefined : spots[0]);
  ending = {
    finish: hasOverflowed ? Finish.OVERFLOW : Finish.EXCEPTION,
    message,
    place: own && { file: own.file.number, line: own.line },
    report: shownSpot ? reportOf(error, shownSpot) : `${shown(error, false)}\n`,
    isOurs: Boolean(shownSpot),
  };
  if (shownSpot) process.exit(1);
}

function finish() {
  const { report, isOurs } = ending;
  ending.report = "";
  catchUp();
  if (report && isOurs) process.stderr.write(report);
  else if (report) writeText(Op.OUTPUT, 0, 0, report);
  end(ending.finish, ending.message, ending.place);
}

/** Listeners would show to the program, and would run before its own. */
function followEndings() {
  const { emit, reallyExit } = process;
  /** @type {(this: unknown, event: string, ...args: any[]) => boolean} */
  const followed = function (event, ...args) {
    if (event === "uncaughtException") caught(args[0]);
    const isHandled = emit.call(this, event, ...args);
    if (event === "uncaughtException" && !isHandled) fail(args[0], args[1]);
    if (event === "exit") finish();
    return isHandled;
  };
  Object.defineProperty(process, "emit", { value: followed, writable: true, configurable: true });
  process.reallyExit = (/** @type {number} */ status) => {
    finish();
    reallyExit.call(process, status);
  };
}

module.exports = { followEndings };
