// Rewrites expressions. The program's own operation stays as it is, and a hook beside it sees its operands.
"use strict";

const { HOOKS } = require("./edits");
const { REARRANGES, calls, methodNamed } = require("./methods");
const { isShown } = require("./scopes");
const syntax = require("./syntax");

/**
 * @typedef {import("./syntax").Node} Node
 * @typedef {import("./rewrite").Rewriter} Rewriter
 */

const ITERATES = /^(forEach|map|flatMap)$/;
const GLOBAL_CHANGES = /^(assign|define(Property|Properties)|set|deleteProperty|getRandomValues|store|add|sub)$/;

/** @type {(hook: string, ...args: (string | number)[]) => string} */
const ifOn = (hook, ...args) => `${HOOKS}.on&&${HOOKS}.${hook}(${args})`;

/**
 * A hook for a change, which quiet code calls too until it has given up on the box.
 * @type {(hook: string, site: number, box: string, ...args: string[]) => string}
 */
const unlessIgnored = (hook, site, box, ...args) =>
  `${HOOKS}.ignored[${site}]===${box}||${HOOKS}.${hook}(${[site, box, ...args]})`;

/**
 * Text that gives a node's value again, if that needs no variable of ours.
 * @param {Node} node
 */
function repeatable(node) {
  if (node.type === "ThisExpression" || node.type === "Super") return "this";
  if (node.type === "Literal") return typeof node.value === "number" ? node.raw : "";
  return node.binding && !node.binding.isReassigned && !node.binding.isGlobal ? node.name : "";
}

/**
 * Keeps a node's value, and returns text that gives it. `then` makes a hook to run as soon as it is known.
 * @type {(rewriter: Rewriter, node: Node, then?: (value: string) => string) => string}
 */
function keep(rewriter, node, then = undefined) {
  const same = repeatable(node);
  if (same) {
    if (then && node.type !== "Super") rewriter.edits.wrap(node, `(${then(same)},`, ")");
    return same;
  }
  const name = rewriter.temporary();
  // The comma stops a function from taking the variable's name.
  rewriter.edits.wrap(node, `(${name}=(0,`, then ? `),${then(name)},${name})` : "))");
  return name;
}

/**
 * Runs hooks once a node has been evaluated.
 * @type {(rewriter: Rewriter, node: Node, hooks: (result: string) => string[]) => void}
 */
function follow(rewriter, node, hooks) {
  const result = rewriter.temporary();
  const after = hooks(result);
  if (after.length > 0) rewriter.edits.wrap(node, `(${result}=`, `,${after},${result})`);
}

/** @type {(node: Node) => boolean} */
const isField = (node) => node.type === "PropertyDefinition" && !node.static;

/** @type {(nodes: Node[]) => boolean} */
const letsThisOut = (nodes) => nodes.some((each) =>
  syntax.contains(each, (node) => node.type === "ThisExpression" && !node.parent.isTarget));

/** @type {(member: Node) => boolean} */
const canKeepBox = ({ object, optional }) => optional || !syntax.mayShortCircuit(object);

/**
 * Whether parentheses around a call leave its chain as it is.
 * @type {(call: Node) => boolean}
 */
const canFollow = (call) =>
  !syntax.mayShortCircuit(call) || call.parent.optional || (call.parent.object || call.parent.callee) !== call;

/** @type {(rewriter: Rewriter, box: Node, node: Node) => number} */
const boxSite = (rewriter, box, node) => rewriter.declarations.site(node, { name: syntax.boxName(box) });

/**
 * The hook that follows an assignment to a variable, if it is shown.
 * @type {(rewriter: Rewriter, node: Node, binding: import("./scopes").Binding) => string[]}
 */
function variableHooks(rewriter, node, binding) {
  const { owner, name } = binding;
  const isInParameters = owner.params && !syntax.isWithin(node, owner.body);
  if (!isShown(binding) || isInParameters) return [];
  const site = rewriter.declarations.assignment(node, binding);
  if (binding.isShared) return [`${HOOKS}.assignShared(${site},${rewriter.frameOf(owner)},${name})`];
  return [ifOn("assign", site, name)];
}

/**
 * Keeps the box and key of a member that is changed, and describes the box while it has its old contents.
 * @type {(rewriter: Rewriter, member: Node, isRead: boolean) => {site: number, box: string, key: string}}
 */
function keepPlace(rewriter, member, isRead) {
  const { object, property, computed } = member;
  const site = boxSite(rewriter, object, member);
  if (!computed) {
    const name = property.type === "PrivateIdentifier" ? `#${property.name}` : property.name;
    return { site, box: keep(rewriter, object, (it) => ifOn("meet", it)), key: `"${name}"` };
  }
  const box = keep(rewriter, object);
  const key = keep(rewriter, property, (it) => (isRead ? ifOn("get", site, box, it) : ifOn("meet", box)));
  return { site, box, key };
}

/**
 * Whether `this.#name` is a field, which can be read again with no effect.
 * @type {(name: string, from: Node) => boolean}
 */
function isPrivateField(name, from) {
  const member = from.type === "ClassBody" && from.body.find((/** @type {Node} */ each) =>
    each.key && each.key.type === "PrivateIdentifier" && each.key.name === name);
  return member ? member.type === "PropertyDefinition" : isPrivateField(name, from.parent);
}

/**
 * Whether this is a constructor's `this.name`, before anything else can have seen `this`.
 * @param {Node} target
 */
function fillsInNewObject(target) {
  const owner = syntax.ownerOf(target);
  const { parent } = owner;
  if (target.object.type !== "ThisExpression" || !parent || target.parent.parent.parent !== owner.body) return false;
  const home = parent.kind === "constructor" && parent.parent.parent;
  const isBase = home ? !home.superClass && !letsThisOut(home.body.body.filter(isField)) :
    owner.type === "FunctionDeclaration";
  return isBase && !letsThisOut(owner.body.body.filter((/** @type {Node} */ each) => each.start <= target.start));
}

/**
 * The hooks that follow the assignment of some variables and members.
 * @type {(rewriter: Rewriter, targets: Node[], isRead?: boolean) => string[]}
 */
function targetHooks(rewriter, targets, isRead = false) {
  return targets.flatMap((target) => {
    if (target.binding) return variableHooks(rewriter, target, target.binding);
    if (target.type !== "MemberExpression") return [];
    const { type, name } = target.property;
    if (type === "PrivateIdentifier" && !isPrivateField(name, target)) return [];
    const { site, box, key } = keepPlace(rewriter, target, isRead);
    const hook = type === "PrivateIdentifier" ? unlessIgnored("setPrivate", site, box, key, `${box}.#${name}`) :
      unlessIgnored("set", site, box, key);
    return [fillsInNewObject(target) ? `new.target&&!${rewriter.frameOf(syntax.ownerOf(target))}||${hook}` : hook];
  });
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function assignment(rewriter, node) {
  const hooks = targetHooks(rewriter, syntax.assignedBy(node), node.operator !== "=");
  if (/^(\|\||&&|\?\?)=$/.test(node.operator) && node.left.type === "MemberExpression" && hooks.length > 0) {
    const isAssigned = rewriter.temporary();
    rewriter.edits.wrap(node.right, `(${isAssigned}=1,`, ")");
    rewriter.edits.wrap(node, `(${isAssigned}=0,`, ")");
    follow(rewriter, node, () => [`${isAssigned}&&(${hooks})`]);
  } else if (hooks.length > 0) {
    follow(rewriter, node, () => hooks);
  }
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function subscript(rewriter, node) {
  const user = node.parent.type === "ChainExpression" ? node.parent.parent : node.parent;
  const isRead = node.computed && !node.isTarget && user.operator !== "delete";
  if (!isRead || node.object.type === "Super" || !canKeepBox(node)) return;
  const site = boxSite(rewriter, node.object, node);
  const box = keep(rewriter, node.object);
  keep(rewriter, node.property, (key) => ifOn("get", site, box, key));
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function deletion(rewriter, node) {
  const target = node.argument.type === "ChainExpression" ? node.argument.expression : node.argument;
  if (node.operator !== "delete" || target.type !== "MemberExpression" || !canKeepBox(target)) return;
  const { site, box, key } = keepPlace(rewriter, target, false);
  follow(rewriter, node, () => [unlessIgnored("remove", site, box, key)]);
}

/** @type {(rewriter: Rewriter, node: Node, box: Node, key: Node) => void} */
function membership(rewriter, node, box, key) {
  const operands = [keep(rewriter, box), keep(rewriter, key)];
  follow(rewriter, node, (result) => [ifOn("has", boxSite(rewriter, box, node), ...operands, result)]);
}

/** @type {(node: Node) => boolean} */
const isSpread = (node) => node.type === "SpreadElement";

/** @type {(rewriter: Rewriter, node: Node, name: string, known: import("./methods").Method) => void} */
function containerCall(rewriter, node, name, known) {
  const { object } = node.callee;
  const operands = node.arguments.slice(0, known.arity);
  const isPlain = !operands.some(isSpread);
  if (!canFollow(node) || !isPlain) {
    if (!known.changes) return;
    if (!canFollow(node)) return void keep(rewriter, object, (box) => `${HOOKS}.lose(${box})`);
  }
  const method = isPlain ? known : REARRANGES;
  const site = boxSite(rewriter, object, node.callee.property);
  calls[site] = { name, method, isSuper: object.type === "Super" };
  const box = keep(rewriter, object, method.changes && method.reports ? (it) => ifOn("meetContainer", it) : undefined);
  const args = isPlain ? operands.map((/** @type {Node} */ each) => keep(rewriter, each)) : [];
  const hook = method.changes ? unlessIgnored : ifOn;
  follow(rewriter, node, (result) => [hook("called", site, box, result, ...args)]);
}

/**
 * The arguments that a call may change out of our sight.
 * @type {(node: Node, name: string) => Node[]}
 */
function exposedArguments(node, name) {
  const { binding } = syntax.rootOf(node.callee);
  const from = binding ? binding.importedFrom : syntax.requiredName(node.callee);
  if (/^(call|apply)$/.test(name)) {
    const borrowed = methodNamed(syntax.lastName(node.callee.object), 0);
    return borrowed && borrowed.changes ? node.arguments.slice(0, 1) : [];
  }
  if (from) return syntax.isOwnModule(from) || /^(node:)?(assert|util|path|test)\b/.test(from) ? [] : node.arguments;
  const isBuiltIn = binding && binding.isGlobal && !binding.isReassigned;
  return name === "copy" || (isBuiltIn && GLOBAL_CHANGES.test(name)) ? node.arguments.slice(0, 1) : [];
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function anyCall(rewriter, node) {
  const { callee, arguments: args } = node;
  const name = syntax.methodName(node);
  const isFollowable = name && callee.property.type === "Identifier" && canKeepBox(callee);
  const known = isFollowable && methodNamed(name, args.length);
  const exposed = exposedArguments(node, name).filter((each) =>
    /^(Identifier|(Member|This|Call)Expression)$/.test(each.type));
  const isOwnTest = (name === "hasOwn" && callee.object.name === "Object") ||
    (name === "call" && syntax.lastName(callee.object) === "hasOwnProperty");
  if (callee.type === "Super") {
    const site = rewriter.declarations.site(node, { name: "this" });
    if (syntax.ownerOf(node).parent.kind === "constructor") follow(rewriter, node, (it) => [ifOn("assign", site, it)]);
  } else if (isOwnTest && args.length === 2 && !args.some(isSpread) && canFollow(node)) {
    membership(rewriter, node, args[0], args[1]);
  } else if (exposed.length > 0 && !syntax.mayShortCircuit(node)) {
    const hooks = exposed.map((each) => unlessIgnored("changed", boxSite(rewriter, each, node), keep(rewriter, each)));
    follow(rewriter, node, () => hooks);
  } else if (known) {
    containerCall(rewriter, node, name, known);
  } else if (isFollowable && ITERATES.test(name) && args.length > 0 && !isSpread(args[0])) {
    const site = rewriter.declarations.site(callee.property, { name: syntax.boxName(callee.object), loop: node });
    rewriter.edits.wrap(args[0], `${HOOKS}.each(${site},${keep(rewriter, callee.object)},"${name}",(`, "))");
  }
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function suspension(rewriter, node) {
  const frame = rewriter.frameOf(syntax.ownerOf(node));
  const why = node.type === "AwaitExpression" ? "await" : node.delegate ? "yield*" : "yield";
  if (node.argument) rewriter.edits.wrap(node.argument, ` ${HOOKS}.pause(${frame},"${why}",(`, "))");
  else rewriter.edits.append(node.end, ` ${HOOKS}.pause(${frame},"${why}")`);
  rewriter.edits.wrap(node, ` ${HOOKS}.resume(${frame},`, ")");
}

/**
 * Fields are set where no hook can be, so a last one of our own reports them.
 * @type {(rewriter: Rewriter, node: Node) => void}
 */
function classBody(rewriter, node) {
  const fields = node.body.filter(isField);
  if (fields.length === 0) return;
  const mark = `#${HOOKS}`;
  const privates = fields.filter((/** @type {Node} */ each) => each.key.type === "PrivateIdentifier")
    .map((/** @type {Node} */ { key }) => `"#${key.name}":it.#${key.name}`);
  if (privates.length > 0) {
    const reader = `${HOOKS}.readPrivatesWith(this.prototype,it=>${mark} in it&&{${privates}})`;
    rewriter.edits.append(node.end - 1, `;${mark};static{${reader}}`);
  }
  if (node.parent.superClass || letsThisOut(fields)) {
    rewriter.edits.append(node.end - 1, `;${mark}Last=${HOOKS}.changed(${rewriter.declarations.site(node)},this);`);
  }
}

/** @type {Record<string, (rewriter: Rewriter, node: Node) => void>} */
const EXPRESSIONS = {
  AssignmentExpression: assignment,
  UpdateExpression: assignment,
  MemberExpression: subscript,
  UnaryExpression: deletion,
  CallExpression: anyCall,
  AwaitExpression: suspension,
  YieldExpression: suspension,
  ClassBody: classBody,
  BinaryExpression(rewriter, node) {
    const { left, operator, right } = node;
    if (operator === "in" && left.type !== "PrivateIdentifier") membership(rewriter, node, right, left);
  },
};

module.exports = { EXPRESSIONS, ifOn, keep, targetHooks, variableHooks };
