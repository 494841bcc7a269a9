// Questions about acorn's syntax tree.
"use strict";

/** @typedef {{type: string, start: number, end: number, [field: string]: any}} Node */

/** @type {(...names: string[]) => (node: Node) => boolean} */
function oneOf(...names) {
  const set = new Set(names);
  return (node) => set.has(node.type);
}

const isFunction = oneOf("FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression");
const isClass = oneOf("ClassDeclaration", "ClassExpression");
const isLoop = oneOf("WhileStatement", "DoWhileStatement", "ForStatement", "ForInStatement", "ForOfStatement");
const isCall = oneOf("CallExpression", "NewExpression");
const isChoice = oneOf("ConditionalExpression", "LogicalExpression");
const isJump = oneOf("ReturnStatement", "ContinueStatement", "BreakStatement", "ThrowStatement");
const isBranch = oneOf("IfStatement", "SwitchStatement", "ConditionalExpression", "LogicalExpression");

/**
 * Gives every node its `parent` and `children`.
 * @param {Node} node
 */
function link(node) {
  // A shorthand property lists the same text as both key and value.
  const parts = node.shorthand ? [node.value] : Object.values(node).flat();
  const children = [...new Set(parts)].filter((part) => part && typeof part.type === "string" && !part.children);
  children.forEach(link);
  node.children = children;
  for (const child of children) child.parent = node;
}

/**
 * Visits a node and those under it, but for those under one where `visit` returns false.
 * @type {(node: Node, visit: (node: Node) => unknown) => void}
 */
function walk(node, visit) {
  if (visit(node) !== false) for (const child of node.children) walk(child, visit);
}

/**
 * Whether `test` holds of a node or of one under it, outside any function that it defines.
 * @type {(node: Node, test: (node: Node) => boolean) => boolean}
 */
const contains = (node, test) =>
  test(node) || node.children.some((/** @type {Node} */ child) => !isFunction(child) && contains(child, test));

/** @type {(inner: Node, outer: Node) => boolean} */
const isWithin = (inner, outer) => inner.start >= outer.start && inner.end <= outer.end;

/**
 * The function that a node is in, or else the program.
 * @type {(node: Node) => Node}
 */
const ownerOf = ({ parent }) => (isFunction(parent) || !parent.parent ? parent : ownerOf(parent));

/**
 * The variables and members that a pattern assigns.
 * @type {(pattern: Node | null) => Node[]}
 */
function targetsOf(pattern) {
  if (!pattern) return [];
  switch (pattern.type) {
    case "AssignmentPattern": return targetsOf(pattern.left);
    case "RestElement": return targetsOf(pattern.argument);
    case "Property": return targetsOf(pattern.value);
    case "ArrayPattern": return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern": return pattern.properties.flatMap(targetsOf);
    case "VariableDeclaration": return pattern.declarations.flatMap((/** @type {Node} */ each) => targetsOf(each.id));
    default: return [pattern];
  }
}

/**
 * What an assignment, an update or the head of a for-in or for-of loop assigns.
 * @type {(node: Node) => Node[]}
 */
function assignedBy(node) {
  if (node.type === "UpdateExpression") return [node.argument];
  return /^(AssignmentExpression|ForInStatement|ForOfStatement)$/.test(node.type) ? targetsOf(node.left) : [];
}

/**
 * Whether a node is a variable's name, and not that of a property or a label.
 * @param {Node} node
 */
function isVariable(node) {
  const { parent } = node;
  if (node.type !== "Identifier" || parent.label === node || parent.type === "MetaProperty") return false;
  return parent.computed || parent.shorthand || (parent.property !== node && parent.key !== node);
}

/**
 * The last name in `a` or `a.b.c`, or "".
 * @type {(node: Node | undefined) => string}
 */
function lastName(node) {
  if (!node) return "";
  if (node.type === "ChainExpression") return lastName(node.expression);
  if (node.type === "MemberExpression") return node.computed ? "" : lastName(node.property);
  return node.name || "";
}

/**
 * The `a` in `a.b(c)[d]`.
 * @type {(node: Node) => Node}
 */
function rootOf(node) {
  const inner = node.object || node.callee || (node.type === "ChainExpression" && node.expression);
  return inner ? rootOf(inner) : node;
}

/**
 * The `cells` in `this.cells`, `cells[r]` or `cells.get(r)`. It only labels a layer.
 * @type {(box: Node) => string}
 */
function boxName(box) {
  if (box.type === "ChainExpression") return boxName(box.expression);
  if (box.computed) return boxName(box.object);
  return /^(get|at|entries|keys|values)$/.test(methodName(box)) ? boxName(box.callee.object) : lastName(box);
}

/**
 * The `b` in `a.b()`, or "".
 * @type {(call: Node) => string}
 */
const methodName = (call) =>
  (call.type === "CallExpression" && call.callee.type === "MemberExpression" ? lastName(call.callee) : "");

/**
 * The name of what a value is assigned to, or "".
 * @param {Node} node
 */
function givenName(node) {
  const { parent } = node;
  if (parent.key && parent.value === node) return parent.computed ? "" : parent.key.name || String(parent.key.value);
  if (parent.init === node) return lastName(parent.id);
  return parent.right === node && parent.type.startsWith("Assignment") ? lastName(parent.left) : "";
}

/** @type {(node: Node) => string} */
const definedName = (node) => (node.id ? node.id.name : givenName(node));

/**
 * The class of a method, or "".
 * @param {Node} node
 */
function className({ parent }) {
  if (parent.parent && parent.parent.type === "ClassBody") return definedName(parent.parent.parent);
  const holder = parent.left ? parent.left.object : parent.type === "Property" && parent.parent.parent.left;
  return holder && lastName(holder) === "prototype" ? lastName(holder.object) : "";
}

/**
 * Whether a `?.` in this chain may skip what follows it, which parentheses would undo.
 * @type {(node: Node) => boolean}
 */
function mayShortCircuit(node) {
  if (node.type !== "MemberExpression" && node.type !== "CallExpression") return false;
  return node.optional || mayShortCircuit(node.object || node.callee);
}

/**
 * The module that `require("…")` or `await import("…")` names, or a part of it comes from.
 * @type {(node: Node | null) => string | undefined}
 */
function requiredName(node) {
  if (!node) return undefined;
  if (node.type === "ImportExpression") return node.source.value;
  if (node.type === "CallExpression" && node.callee.name === "require") return (node.arguments[0] || {}).value;
  return requiredName(node.type === "AwaitExpression" ? node.argument : node.object);
}

/** @type {(name: unknown) => boolean} */
const isOwnModule = (name) => typeof name === "string" && /^[./#]/.test(name) && !name.endsWith(".json");

module.exports = {
  isFunction, isClass, isLoop, isCall, isChoice, isJump, isBranch, link, walk, contains, isWithin, ownerOf, targetsOf,
  assignedBy, isVariable, lastName, rootOf, boxName, methodName, givenName, definedName, className, mayShortCircuit,
  requiredName, isOwnModule,
};
