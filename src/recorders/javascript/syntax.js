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
  if (!pattern) return [];
  switch (pattern.type) {
    case "Identifier": return [pattern.name];
    case "AssignmentPattern": return boundNames(pattern.left);
    case "Property": return boundNames(pattern.value);
    case "ArrayPattern": return pattern.elements.flatMap(boundNames);
    case "ObjectPattern": return pattern.properties.flatMap(boundNames);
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

/**
 * The `cells` in `this.cells[r][c]`, `cells.has` or `key in cells`. It only labels a layer.
 * @type {(node: Node) => string}
 */
function boxName(node) {
  let box = node.type === "MemberExpression" ? node.object : node.right;
  while (box && box.computed) box = box.object;
  return lastName(box);
}

/** @type {(node: Node) => string[]} */
function varNames(node) {
  if (isFunction(node)) return [];
  if (node.kind === "var") return node.declarations.flatMap((/** @type {Node} */ each) => boundNames(each.id));
  return children(node).flatMap(varNames);
}

/**
 * Whether a function declared in this body shares its name with another, a `var` or a parameter.
 * @type {(body: Node, parameters: string[]) => boolean}
 */
function redeclaresFunction(body, parameters) {
  const names = children(body).filter(isFunction).map((each) => each.id.name);
  const others = [...parameters, ...varNames(body)];
  return names.some((name, index) => names.indexOf(name) !== index || others.includes(name));
}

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
  isTarget, boxName, redeclaresFunction,
};
