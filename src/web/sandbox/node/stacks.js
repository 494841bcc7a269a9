// Gives errors the stacks that node would, in any browser, with none of the sandbox's own frames.
"use strict";

/** @type {Map<string, {file: string, indent: number}>} By the name that the browser knows. */
const scripts = new Map();

/**
 * The comment that makes an evaluated text show as `file`, whose first line has that much before it.
 * @type {(file: string, indent: number) => string}
 */
function labelFor(file, indent) {
  const name = `script:${scripts.size}`;
  scripts.set(name, { file, indent });
  return `\n//# sourceURL=${name}`;
}

/**
 * As much of V8's call site as the recorder uses, or nothing for one of ours.
 * @type {(caller: string, source: string, line: number, column: number) => object[]}
 */
function siteAt(caller, source, line, column) {
  const script = scripts.get(source);
  if (!script) return [];
  const ownColumn = line === 1 ? Math.max(1, column - script.indent) : column;
  const place = `${script.file}:${line}:${ownColumn}`;
  return [{
    getFileName: () => script.file,
    getLineNumber: () => line,
    getColumnNumber: () => ownColumn,
    toString: () => (caller ? `${caller} (${place})` : place),
  }];
}

/** @type {(site: any, index: number, sites: any[]) => object[]} */
function fromV8(site, index, sites) {
  if (!site.getScriptNameOrSourceURL) return [site]; // It is ours already.
  const isBuiltIn = !site.getLineNumber();
  if (isBuiltIn) return scripts.has(sites[index + 1]?.getScriptNameOrSourceURL()) ? [site] : [];
  const [caller] = /^.*?(?= \()/.exec(String(site)) || [""];
  return siteAt(caller.replace(/(^|\.| )eval$/, "$1<anonymous>").replace(/^<anonymous>$/, ""),
    site.getScriptNameOrSourceURL(), site.getLineNumber(), site.getColumnNumber());
}

/** @param {string} stack */
const fromText = (stack) => [...stack.matchAll(/^(?:.*\*)?(.*)@(script:\d+):(\d+):(\d+)$/gm)].flatMap(
  ([, caller, source, line, column]) => siteAt(caller.replace(/.*</, ""), source, Number(line), Number(column)));

/** @typedef {(error: unknown, sites: any[]) => string} Format */

/** @type {Format} */
const usualFormat = (error, sites) => [Error.prototype.toString.call(error), ...sites].join("\n    at ");

function installStacks() {
  /** @type {(format: Format) => Format} */
  const withOurSites = (format) => (error, sites) => format(error, sites.flatMap(fromV8));
  let prepare = withOurSites(usualFormat);
  Object.defineProperty(Error, "prepareStackTrace", {
    get: () => prepare,
    set: (format) => void (prepare = withOurSites(format || usualFormat)),
  });
  Error.stackTraceLimit = 10;

  // Firefox has a format of its own, behind a getter, and a class of its own for an overflow.
  const { get, set } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") || {};
  if (!get) return;
  Object.defineProperty(Error.prototype, "stack", {
    set,
    get() {
      return prepare(this, fromText(get.call(this)).slice(0, Error.stackTraceLimit));
    },
  });
  const overflow = Reflect.get(globalThis, "InternalError")?.prototype;
  if (!overflow) return;
  Object.setPrototypeOf(overflow, RangeError.prototype);
  Object.assign(overflow, { name: "RangeError", constructor: RangeError });
}

module.exports = { labelFor, installStacks };
