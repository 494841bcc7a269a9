// Tells the files that cannot be recorded, or need not be run, and says why.
"use strict";

const { spawnSync } = require("child_process");
const { Finish, stop } = require("./raw_log");
const syntax = require("./syntax");

/**
 * @typedef {import("./syntax").Node} Node
 * @typedef {import("./files").File} File
 */

const PAGE_NAMES = new Set([
  "document", "window", "alert", "prompt", "confirm", "localStorage", "requestAnimationFrame",
  "addEventListener", "getComputedStyle", "customElements", "HTMLElement", "Image", "ImageData", "Audio",
  "OffscreenCanvas", "XMLHttpRequest", "$", "jQuery", "createCanvas", "loadPixels", "loadImage", "p5",
]);
const TEST_STARTERS = /^(describe|it|test|suite|context|before(Each|All)?)$/;
const RUN_WITH_CALL = "record the file that it tests, with --call";

/** @type {(name: string) => never} */
const refuseAsPage = (name) => stop(Finish.REFUSED, `it is a web page's script (it uses ${name}), which node cannot ` +
  "run; put the fill in a file that does not use the page, and record that");

/** @type {() => never} */
const refuseAsJsx = () => stop(Finish.REFUSED,
  "it is JSX, which node cannot run; put the fill in a file of plain JavaScript, and record that");

/** @type {(reason: string) => never} */
const refuseAsOurFault = (reason) => stop(Finish.REFUSED,
  `fillscope could not rewrite it for recording (${reason}); the fault is fillscope's, and not the program's`);

/**
 * Refuses a program that has failed for want of a web page.
 * @param {any} error
 */
function refuseIfPageIsMissed(error) {
  const missing = error instanceof ReferenceError && /^(\S+) is not defined$/.exec(error.message);
  if (missing && PAGE_NAMES.has(missing[1])) refuseAsPage(missing[1]);
}

/** @param {File} file */
function refuseIfOnlyForPage(file) {
  const name = [...PAGE_NAMES].find((each) => file.freeNames.has(each));
  if (name) refuseAsPage(name);
}

/** @param {File} file */
function refuseIfNeedsRunner({ tree, freeNames, imports }) {
  const startsTests = tree.body.some((/** @type {Node} */ { expression }) => {
    const { name } = expression && expression.callee ? syntax.rootOf(expression) : { name: "" };
    return TEST_STARTERS.test(name) && freeNames.has(name);
  });
  const isJest = imports.includes("@jest/globals") ||
    (startsTests && ["expect", "jest", "test"].some((name) => freeNames.has(name)));
  const runner = imports.includes("vitest") ? "vitest" : isJest ? "jest" : startsTests && "mocha";
  if (runner) stop(Finish.REFUSED, `it is a ${runner} test file, which only ${runner} can run; ${RUN_WITH_CALL}`);
}

/**
 * Ends with node's own complaint about a source, if it has one.
 * @type {(source: string, isModule: boolean) => void}
 */
function stopIfNodeRejects(source, isModule) {
  const flags = ["--check", `--input-type=${isModule ? "module" : "commonjs"}`];
  const { status, stderr } = spawnSync(process.execPath, flags, { input: source, encoding: "utf8" });
  const complaint = status !== 0 && /^SyntaxError: (.*)/m.exec(stderr || "");
  if (!complaint) return;
  if (complaint[1] === "Unexpected token '<'" && /<\/[\w.]*>|\/>/.test(source)) refuseAsJsx();
  stop(Finish.BAD_SYNTAX, complaint[1], { file: 0, line: Number((/\[stdin\]:(\d+)/.exec(stderr) || [0, 0])[1]) });
}

/**
 * Whether a file defines functions, and its top level does nothing that could run one.
 * @param {File} file
 */
function onlyDefines({ tree, imports }) {
  /** @type {Set<string>} */
  const defined = new Set();
  syntax.walk(tree, (node) => {
    if (syntax.isFunction(node)) defined.add(syntax.definedName(node)).add(syntax.givenName(node));
    if (syntax.isClass(node) && node.body.body.length > 0) defined.add(syntax.definedName(node));
  });
  const isOwn = (/** @type {Node} */ node) => syntax.isFunction(node) ||
    (Boolean(node.name) && defined.has(node.name) && (node.binding || node.parent.property === node));
  const mentionsOwn = (/** @type {Node} */ node) => syntax.contains(node, (each) =>
    isOwn(each) || each.children.some(syntax.isFunction));
  const isLocal = (/** @type {Node} */ { binding }) => binding && !binding.isGlobal && !binding.importedFrom;
  const mayRun = syntax.contains(tree, (node) => {
    if (syntax.isLoop(node) || node.type === "TaggedTemplateExpression") return true;
    if (syntax.isCall(node) && (isLocal(node.callee) || mentionsOwn(node))) return true;
    if (node.type === "ImportDeclaration") return node.specifiers.length === 0 && syntax.isOwnModule(node.source.value);
    const isUsed = node.binding ? !/Specifier|Declarator|Pattern|^Property/.test(node.parent.type) ||
      node.parent.init === node : /^(ExpressionStatement|CallExpression)$/.test(node.parent && node.parent.type);
    return isUsed && syntax.isOwnModule(node.binding ? node.binding.importedFrom : syntax.requiredName(node));
  });
  return defined.size > 0 && !mayRun && !imports.includes("node:test");
}

module.exports = {
  refuseAsJsx, refuseAsOurFault, refuseIfPageIsMissed, refuseIfOnlyForPage, refuseIfNeedsRunner, stopIfNodeRejects,
  onlyDefines,
};
