// Finds the variable that each name means. A scope gets its `bindings`, and a name its `binding`.
"use strict";

const syntax = require("./syntax");

/** @typedef {import("./syntax").Node} Node */

const BLOCKS = /^(Program|BlockStatement|StaticBlock|SwitchStatement|For(In|Of)?Statement)$/;

class Binding {
  /**
   * @param {string} name
   * @param {Node} scope
   * @param {number} readyAt the offset from which it can be read
   */
  constructor(name, scope, readyAt) {
    this.name = name;
    this.scope = scope;
    this.owner = syntax.isFunction(scope) || !scope.parent ? scope : syntax.ownerOf(scope);
    this.readyAt = readyAt;
    /** @type {Node | undefined} */
    this.definition = undefined; // A function, class or import, which is not shown as a variable.
    this.isGlobal = false; // It is not declared.
    this.isReassigned = false;
    this.isShared = false; // Code that runs in another frame assigns it.
    /** @type {string | undefined} */
    this.importedFrom = undefined;
  }
}

/** @type {(node: Node, isHoisted: boolean) => Node} */
function scopeAround({ parent }, isHoisted) {
  if (syntax.isFunction(parent) || !parent.parent || parent.type === "StaticBlock") return parent;
  const isBlock = !isHoisted && BLOCKS.test(parent.type) && !syntax.isFunction(parent.parent);
  return isBlock ? parent : scopeAround(parent, isHoisted);
}

/** @type {(scope: Node, name: string, readyAt: number, facts?: Partial<Binding>) => void} */
function declare(scope, name, readyAt, facts = {}) {
  const bindings = scope.bindings || (scope.bindings = new Map());
  if (bindings.has(name)) bindings.get(name).isReassigned = true;
  else bindings.set(name, Object.assign(new Binding(name, scope, readyAt), facts));
}

/** @param {Node} node */
function declareNamesOf(node) {
  if (node.type === "VariableDeclarator") {
    const isHoisted = node.parent.kind === "var";
    const importedFrom = syntax.requiredName(node.init);
    const isImport = typeof importedFrom === "string" && !importedFrom.endsWith(".json");
    const isDefinition = isImport || Boolean(node.init && (syntax.isFunction(node.init) || syntax.isClass(node.init)));
    const definition = isDefinition ? node : undefined;
    for (const { name } of syntax.targetsOf(node.id)) {
      declare(scopeAround(node, isHoisted), name, isHoisted ? 0 : node.end, { definition, importedFrom });
    }
  } else if (/^Import\w*Specifier$/.test(node.type)) {
    declare(node.parent.parent, node.local.name, 0, { definition: node, importedFrom: node.parent.source.value });
  } else if (node.type === "CatchClause") {
    for (const { name } of syntax.targetsOf(node.param)) declare(node, name, 0);
  } else if (syntax.isFunction(node) || syntax.isClass(node)) {
    for (const { name } of (node.params || []).flatMap(syntax.targetsOf)) declare(node, name, 0);
    if (!node.id || !node.type.endsWith("Declaration")) return;
    declare(scopeAround(node, false), node.id.name, 0, { definition: node });
  }
}

/** @type {(name: string, from: Node | undefined) => Binding | undefined} */
function lookUp(name, from) {
  for (let node = from; node; node = node.parent) {
    if (node.bindings && node.bindings.has(name)) return node.bindings.get(name);
    if (node.id && node.id.name === name && node.type.endsWith("Expression")) {
      declare(node, name, 0, { definition: node });
      return node.bindings.get(name);
    }
  }
  return undefined;
}

/**
 * Whether a node is a default value or a field's initializer, or a part of a parameter, which run outside any body.
 * @param {Node} node
 */
function isDetached(node) {
  const { parent } = node;
  if (parent.type === "PropertyDefinition") return parent.value === node;
  if (parent.right !== node && !(parent.computed && parent.key === node)) return false;
  let part = parent;
  while (/Pattern$|^(Property|RestElement)$/.test(part.parent ? part.parent.type : "")) part = part.parent;
  return /Pattern$|^RestElement$/.test(part.type) && syntax.isFunction(part.parent);
}

/** @type {(node: Node, owner: Node) => boolean} */
const runsIn = (node, owner) =>
  node === owner || (!syntax.isFunction(node) && !isDetached(node) && runsIn(node.parent, owner));

/**
 * Returns the names that the file uses and neither declares nor assigns nor tests with `typeof`.
 * @param {Node} tree
 */
function resolveNames(tree) {
  syntax.link(tree);
  tree.bindings = new Map();
  syntax.walk(tree, declareNamesOf);
  /** @type {Set<string>} */
  const provided = new Set();
  syntax.walk(tree, (node) => {
    if (!syntax.isVariable(node)) return;
    if (!lookUp(node.name, node)) declare(tree, node.name, Infinity, { isGlobal: true, isShared: true });
    const isDeclaredName = node.parent.id === node && node.parent.type.endsWith("Declaration");
    node.binding = lookUp(node.name, isDeclaredName ? node.parent.parent : node) || lookUp(node.name, node);
    if (node.parent.operator === "typeof") provided.add(node.name);
  });
  syntax.walk(tree, (node) => {
    for (const target of syntax.assignedBy(node)) {
      target.isTarget = true;
      const { binding } = target;
      if (!binding || (node.left && node.left.kind && node.left.kind !== "var")) continue;
      binding.isReassigned = true;
      if (!runsIn(target, binding.owner)) binding.isShared = true;
    }
  });
  const free = [...tree.bindings.values()].filter((each) => each.isGlobal && !each.isReassigned);
  return new Set(free.map((each) => each.name).filter((name) => !provided.has(name)));
}

/** @type {(binding: Binding) => boolean} */
const isShown = (binding) => !binding.definition || binding.isReassigned;

module.exports = { Binding, resolveNames, lookUp, isDetached, isShown };
