// Questions about acorn's syntax tree.
"use strict";

/** @typedef {{type: string, start: number, end: number, [field: string]: any}} Node */

/** @type {(node: Node) => Node[]} */
const children = (node) => Object.values(node).flat().filter((part) => part && typeof part.type === "string");

/** @type {(node: Node) => boolean} */
const isFunction = (node) => /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);

/** @type {(statements: Node[]) => boolean} */
const asksForStrict = (statements) => statements.some((statement) => statement.directive === "use strict");

/** @type {(node: Node) => Node} */
const withoutParentheses = (node) =>
  (node.type === "ParenthesizedExpression" ? withoutParentheses(node.expression) : node);

/**
 * The variables that a parameter binds.
 * @type {(pattern: Node | null) => string[]}
 */
function boundNames(pattern) {
  switch (pattern && pattern.type) {
    case "Identifier": return pattern ? [pattern.name] : [];
    case "AssignmentPattern": return boundNames(pattern && pattern.left);
    case "Property": return boundNames(pattern && pattern.value);
    case "ArrayPattern": return pattern ? pattern.elements.flatMap(boundNames) : [];
    case "ObjectPattern": return pattern ? pattern.properties.flatMap(boundNames) : [];
    default: return [];
  }
}

/**
 * The last name in `a` or `a.b.c`, or "".
 * @type {(node: Node | undefined) => string}
 */
function lastName(node) {
  if (!node) return "";
  if (node.type === "MemberExpression") return node.computed ? "" : lastName(node.property);
  return node.name || "";
}

/**
 * A function's own name, or that of what it is assigned to, or "".
 * @type {(node: Node, parent: Node) => string}
 */
const functionName = (node, parent) => lastName(node.id || parent.id || parent.key || parent.left);

/** @type {(node: Node, name: string) => boolean} */
const calls = (node, name) =>
  (node.type === "CallExpression" && lastName(node.callee) === name) ||
  children(node).some((child) => calls(child, name));

/**
 * Whether a `?.` in this chain may skip what follows it, which wrapping the chain in a call would undo.
 * @type {(node: Node) => boolean}
 */
function mayShortCircuit(node) {
  if (node.type !== "MemberExpression" && node.type !== "CallExpression") return false;
  return node.optional || mayShortCircuit(node.object || node.callee);
}

/**
 * Whether `node` is assigned to.
 * @type {(node: Node, parent: Node, grandparent: Node) => boolean}
 */
function isTarget(node, parent, grandparent) {
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement": return withoutParentheses(parent.left) === node;
    case "UpdateExpression":
    case "ArrayPattern":
    case "RestElement": return true;
    case "Property": return grandparent.type === "ObjectPattern" && parent.value === node;
    default: return false;
  }
}

module.exports = {
  children, isFunction, asksForStrict, withoutParentheses, boundNames, functionName, calls, mayShortCircuit,
  isTarget,
};
