// Parses JavaScript, and TypeScript where node can strip its types.
"use strict";

const Module = require("module");

/** @typedef {import("./syntax").Node} Node */

/**
 * Uses a feature of node's without its warning, which the program did nothing to earn.
 * @template T
 * @param {() => T} work
 */
function withoutWarnings(work) {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return work();
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Node's own copy of acorn knows all the syntax that this node does. */
function loadAcorn() {
  try {
    const source = withoutWarnings(() => process.binding("natives"))["internal/deps/acorn/acorn/dist/acorn"];
    const loaded = { exports: /** @type {typeof import("acorn")} */ ({}) };
    new Function("exports", "module", source)(loaded.exports, loaded);
    loaded.exports.parse("", { ecmaVersion: "latest" });
    return loaded.exports;
  } catch (_unavailable) {
    return require("acorn");
  }
}

const acorn = loadAcorn();

/** @type {(source: string, sourceType: string) => Node} */
function parseKnownSyntax(source, sourceType) {
  /** @type {number[]} */
  const arrowEnds = [];
  /** @type {Map<number, string>} */
  const documentation = new Map(); // By where the code after it starts.
  /** @type {string | undefined} */
  let comment;
  /** @type {object[]} */
  const comments = [];
  const tree = acorn.parse(source, {
    ecmaVersion: "latest", sourceType, locations: true, allowHashBang: true,
    allowReturnOutsideFunction: sourceType === "script",
    /** @type {(isBlock: boolean, text: string, from: number, to: number, start: object, end: object) => void} */
    onComment(isBlock, text, _from, _to, start, end) {
      if (isBlock) comments.push({ start, end });
      if (isBlock && text.includes("@param")) comment = text;
    },
    onToken(/** @type {any} */ token) {
      if (token.type.label === "=>") arrowEnds.push(token.end);
      if (comment) documentation.set(token.start, comment);
      comment = undefined;
    },
  });
  return Object.assign(tree, { arrowEnds, comments, documentation });
}

/**
 * Some versions of node take import attributes that their acorn does not, so those are hidden from it.
 * @type {(source: string, sourceType: string) => Node}
 */
function parse(source, sourceType) {
  try {
    return parseKnownSyntax(source, sourceType);
  } catch (/** @type {any} */ error) {
    const [before, after] = [source.slice(0, error.pos), source.slice(error.pos)];
    const clause = /["']$/.test(before.trimEnd()) && /^(with|assert)\s*\{[^}]*\}/.exec(after);
    const isOption = /^,\s*\{\s*(with|assert)\b/.test(after);
    if (!clause && !isOption) throw error;
    const disguise = clause ? clause[0].replace(/./g, " ") : "+";
    return parse(before + disguise + after.slice(disguise.length), sourceType);
  }
}

/**
 * Reads a file as the kind that it is expected to be, or else as the other.
 * @type {(source: string, expectsModule: boolean) => Node}
 */
function parseEither(source, expectsModule) {
  const [first, second] = expectsModule ? ["module", "script"] : ["script", "module"];
  try {
    return parse(source, first);
  } catch (/** @type {any} */ firstError) {
    try {
      return parse(source, second);
    } catch (/** @type {any} */ secondError) {
      const [error, sourceType] = secondError.pos > firstError.pos ? [secondError, second] : [firstError, first];
      throw Object.assign(error, { sourceType });
    }
  }
}

/** @type {(path: string) => boolean} */
const isTypeScript = (path) => /\.[cm]?ts$/.test(path);

const canStripTypes = () => "stripTypeScriptTypes" in Module && withoutWarnings(() => process.features.typescript);

const typeScriptRefusal = () => `it is TypeScript, which needs ${
  process.browser ? "fillscope's desktop program" : `node 22.18 or later; this is ${process.version}`}`;

/**
 * Blanks the types out, and leaves all else where it is.
 * @type {(source: string) => string}
 */
const stripTypes = (source) => withoutWarnings(() => Module.stripTypeScriptTypes(source));

module.exports = { withoutWarnings, parse, parseEither, isTypeScript, canStripTypes, typeScriptRefusal, stripTypes };
