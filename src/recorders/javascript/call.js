// --call: an expression that is evaluated after the program's last line.
"use strict";

const { inspect, types } = require("util");
const { HOOKS } = require("./edits");
const { Op, writeText } = require("./raw_log");
const { parse } = require("./parser");
const syntax = require("./syntax");

/** @typedef {import("./syntax").Node} Node */

const LONGEST_ANSWER = 200;

/**
 * Text that reaches a function which has no variable of its own at the top level, or "".
 * @type {(tree: Node, name: string) => string}
 */
function pathTo(tree, name) {
  /** @type {string[]} */
  const paths = [];
  const isDeclared = (/** @type {string} */ it) => tree.bindings.has(it) && !tree.bindings.get(it).isGlobal;
  if (isDeclared(name)) return "";
  syntax.walk(tree, (node) => {
    if (node.type === "ExportSpecifier" && node.exported.name === name && !node.parent.source) {
      paths.push(node.local.name);
    }
    if (!syntax.isFunction(node)) return true;
    if (syntax.definedName(node) !== name && syntax.givenName(node) !== name) return false;
    const owner = syntax.className(node);
    const holder = node.parent.type === "Property" ? syntax.givenName(node.parent.parent) : "";
    if (isDeclared(owner)) paths.push(node.parent.static ? `${owner}.${name}` : `new ${owner}().${name}`);
    else if (isDeclared(holder)) paths.push(`${holder}.${name}`);
    return false;
  });
  const found = paths.find((each) => each.includes("Solution")) || paths[0];
  if (found || tree.sourceType === "module" || name in globalThis) return found || "";
  return `(typeof ${name}==="function"?${name}:${HOOKS}.exported(module.exports,"${name}")||${name})`;
}

/**
 * The statement for a call. Throws if the call does not parse.
 * @type {(call: string, tree: Node) => string}
 */
function driver(call, tree) {
  let text = call.trim().replace(/;$/, "");
  const { expression: { callee } } = parse(`(${text}\n)`, tree.sourceType).body[0];
  if (callee && callee.name && callee.start === 1) {
    text = (pathTo(tree, callee.name) || callee.name) + text.slice(callee.name.length);
  }
  return `${HOOKS}.answer((${text}\n));`;
}

/**
 * The function of this name among a CommonJS module's exports, or a method of a class among them.
 * @type {(exports: any, name: string) => Function | undefined}
 */
function exported(exports, name) {
  if (Object(exports) !== exports) return undefined;
  if (typeof exports[name] === "function") return exports[name].bind(exports);
  if (typeof exports === "function" && exports.name === name) return exports;
  const Class = [exports.Solution, exports, ...Object.values(exports)].find((each) =>
    typeof each === "function" && each.prototype && typeof each.prototype[name] === "function");
  return Class && Class.prototype[name].bind(new Class());
}

/** @param {unknown} value */
function answer(value) {
  if (types.isPromise(value)) {
    Promise.resolve(value).then(answer);
    return;
  }
  const letters = [...inspect(value, { breakLength: Infinity, compact: true, depth: 4 }).slice(0, 4 * LONGEST_ANSWER)];
  const text = letters.length > LONGEST_ANSWER ? `${letters.slice(0, LONGEST_ANSWER - 1).join("")}…` : letters.join("");
  writeText(Op.ANSWER, 0, 0, text);
  if (value !== undefined) console.log(value);
}

module.exports = { driver, exported, answer };
