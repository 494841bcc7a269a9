// Some of node's TypeErrors quote the expression at fault. This quotes the program's in place of the rewritten one.
"use strict";

const { HOOKS } = require("./edits");
const syntax = require("./syntax");

/** @typedef {import("./syntax").Node} Node */

const UNPRINTED = "(intermediate value)";
const NO_ITERATOR = " is not iterable (cannot read property Symbol(Symbol.iterator))";
const IN_FIREFOX = /^can't access property "?(.*?)"?(?:, .* is| of) (undefined|null)$/;

/** @type {(message: string) => boolean} */
const mayQuoteUs = (message) =>
  IN_FIREFOX.test(message) || [HOOKS, UNPRINTED, NO_ITERATOR].some((part) => message.includes(part));

/**
 * An expression as node prints it.
 * @type {(node: Node) => string}
 */
function quoted(node) {
  switch (node.type) {
    case "Identifier": return node.name;
    case "PrivateIdentifier": return `#${node.name}`;
    case "ThisExpression": return "this";
    case "Literal": return typeof node.value === "string" ? `"${node.value}"` : String(node.value);
    case "ChainExpression": return quoted(node.expression);
    case "CallExpression": return `${quoted(node.callee)}(...)`;
    case "ArrayExpression": return `[${node.elements.map((/** @type {Node} */ each) => (each ? quoted(each) : ""))}]`;
    case "BinaryExpression":
    case "LogicalExpression": return `(${quoted(node.left)} ${node.operator} ${quoted(node.right)})`;
    case "UnaryExpression": return `(${node.operator}${quoted(node.argument)})`;
    case "UpdateExpression":
      return node.prefix ? `(${node.operator}${quoted(node.argument)})` : `(${quoted(node.argument)}${node.operator})`;
    case "MemberExpression": {
      const { object, property, computed, optional } = node;
      const name = computed ? typeof property.value === "string" && property.value : quoted(property);
      if (name) return `${quoted(object)}${optional ? "?" : ""}.${name}`;
      return `${quoted(object)}${optional ? "?." : ""}[${quoted(property)}]`;
    }
    default: return UNPRINTED;
  }
}

/** @type {(node: Node) => Node | undefined} */
function unpacked(node) {
  if (node.type === "ForOfStatement") return node.right;
  if (node.type === "SpreadElement" || node.delegate) return node.argument;
  const target = node.id || node.left;
  return target && /^(Array|Object)Pattern$/.test(target.type) ? node.init || node.right : undefined;
}

/** @type {[RegExp, (node: Node, offset: number) => Node | false | undefined][]} */
const QUOTATIONS = [
  [/^()(.*)( is not a (?:function|constructor))$/, (node, offset) => syntax.isCall(node) &&
    !node.arguments.some((/** @type {Node} */ each) => each.start <= offset) && node.callee],
  [/^()(.*?)( is not (?:a function or its return value is not )?(?:async )?iterable.*)$/, unpacked],
  [/^(Cannot destructure (?:property '.*?' of )?')(.*)(' as it is \w+\.)$/, unpacked],
];

/**
 * Node names what a for-of loop could not iterate only if no hook is wrapped around it.
 * @type {(node: Node, offset: number) => string | undefined}
 */
function loopMessage(node, offset) {
  const { right } = node;
  if (node.type === "ForOfStatement" && (offset === right.start || offset === right.end)) {
    if (!right.callee) return `${quoted(right)} is not iterable`;
    return `${quoted(right.callee)} is not a function or its return value is not iterable`;
  }
  const inner = node.children.find((/** @type {Node} */ child) => child.start <= offset && offset < child.end);
  return inner && loopMessage(inner, offset);
}

/**
 * Firefox's complaint about a missing object in node's words, which findings read.
 * @type {(parts: string[], tree: Node, offset: number) => string}
 */
function inNodesWords([, key, value], tree, offset) {
  if (key === "Symbol.iterator") return `${value} is not iterable`;
  let isSet = false;
  syntax.walk(tree, ({ operator, left }) => {
    if (operator === "=" && left.start <= offset && offset < left.end) isSet = true;
    return !isSet;
  });
  return `Cannot ${isSet ? "set" : "read"} properties of ${value} (${isSet ? "setting" : "reading"} '${key}')`;
}

/** @type {(message: string, tree: Node, offset: number) => string} */
function repairedMessage(message, tree, offset) {
  const fromFirefox = IN_FIREFOX.exec(message);
  if (fromFirefox) return inNodesWords(fromFirefox, tree, offset);
  if (message.endsWith(NO_ITERATOR)) return loopMessage(tree, offset) || message;
  for (const [pattern, culpritOf] of QUOTATIONS) {
    const parts = pattern.exec(message);
    if (!parts) continue;
    let repaired = message;
    syntax.walk(tree, (node) => {
      if (offset < node.start || offset > node.end) return false;
      const culprit = culpritOf(node, offset);
      if (culprit) repaired = parts[1] + quoted(culprit) + parts[3];
      return true;
    });
    return repaired;
  }
  return message;
}

module.exports = { mayQuoteUs, repairedMessage };
