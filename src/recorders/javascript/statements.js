// Rewrites statements: their lines, their loops, and the variables that they declare.
"use strict";

const { HOOKS } = require("./edits");
const { ifOn, keep, targetHooks, variableHooks } = require("./expressions");
const { request } = require("./raw_log");
const { LEAST_QUIET_TURNS } = require("./loops");
const { isShown, lookUp } = require("./scopes");
const syntax = require("./syntax");

/**
 * @typedef {import("./syntax").Node} Node
 * @typedef {import("./rewrite").Rewriter} Rewriter
 */

const { site_kinds: SiteKind } = request;
const RESULT = `${HOOKS}Result`;
const RESULT_SITE = `${HOOKS}Exit`;
const SILENT = /^(Function|Class|Import|ExportAll)Declaration$|^(Block|Empty)Statement$/;

/** @type {(node: Node) => Node} */
const unlabelled = (node) => (node.type === "LabeledStatement" ? unlabelled(node.body) : node);

/** @type {(node: Node) => boolean} */
const endsInJump = (node) =>
  (node.type === "BlockStatement" ? node.body.slice(-1).some(endsInJump) : syntax.isJump(node));

/** @type {(rewriter: Rewriter, node: Node) => number} */
function lineSite({ declarations }, node) {
  if (node.type === "IfStatement") {
    const kind = !node.alternate && endsInJump(node.consequent) ? SiteKind.EXIT : SiteKind.TEST;
    return declarations.site(node, { kind, block: node.consequent });
  }
  if (node.type === "SwitchStatement") return declarations.site(node, { kind: SiteKind.TEST, block: node });
  if (node.block || node.type === "WithStatement") return declarations.site(node, { block: node.block || node.body });
  if (syntax.isFunction(node)) return declarations.site(node.parent); // It is the body of an arrow.
  return declarations.site(node, { kind: syntax.contains(node, syntax.isChoice) ? SiteKind.TEST : SiteKind.PLAIN });
}

/** @type {(rewriter: Rewriter, block: Node, hooks: string[]) => void} */
function startWith(rewriter, block, hooks) {
  if (hooks.length > 0) rewriter.edits.wrap(block, `{${hooks.join(";")};`, "}");
}

/** @type {(rewriter: Rewriter, node: Node) => string} */
function recovery(rewriter, node) {
  const frame = rewriter.frameOf(syntax.ownerOf(node));
  return `${frame}&&${HOOKS}.recover(${frame})`;
}

/**
 * A variable of ours that lasts while a loop runs.
 * @type {(loop: Node, role: string) => string}
 */
const loopVariable = (loop, role) => `${HOOKS}${role}${loop.site}`;

/**
 * What happens each time a loop comes round.
 * @type {(loop: Node, recorded?: string) => string}
 */
function turnHook(loop, recorded = `${HOOKS}.turn(${loop.site})`) {
  if (!loop.couldRunAway) return `${HOOKS}.on&&${recorded}`;
  const turns = loopVariable(loop, "Turns");
  return `${HOOKS}.on?${recorded}:++${turns}>${LEAST_QUIET_TURNS}&&${HOOKS}.idle(${loop.site},${turns})`;
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function testedLoop(rewriter, node) {
  const step = node.update || node.test;
  if (step) rewriter.edits.wrap(step, `${turnHook(node)},`, "");
  else startWith(rewriter, node.body, [turnHook(node)]);
}

/** @type {(rewriter: Rewriter, node: Node) => void} */
function eachLoop(rewriter, node) {
  const cursor = loopVariable(node, "Cursor");
  const isOverKeys = node.type === "ForInStatement";
  const method = syntax.methodName(node.right);
  const isView = !isOverKeys && /^(entries|keys|values)$/.test(method) && node.right.arguments.length === 0 &&
    node.right.callee.object.type !== "Super";
  const targets = syntax.assignedBy(node);
  const open = isOverKeys ? "keyCursor" : "cursor";
  const source = isView ? node.right.callee.object : node.right;
  keep(rewriter, source, (box) => `${cursor}=${ifOn(open, node.site, box, JSON.stringify(isView ? method : ""))}`);
  const key = targets.length === 1 && targets[0].binding ? targets[0].name : "";
  const advance = isOverKeys ? `${HOOKS}.advanceKey(${cursor},${key})` : `${HOOKS}.advance(${cursor})`;
  const hooks = [turnHook(node, advance), ...targetHooks(rewriter, targets)];
  if (!node.await) return startWith(rewriter, node.body, hooks);
  const frame = rewriter.frameOf(syntax.ownerOf(node));
  rewriter.edits.wrap(node.right, ` ${HOOKS}.pause(${frame},"await",`, ")");
  rewriter.edits.wrap(node.body, `{${HOOKS}.resume(${frame});try{${hooks.join(";")};`,
    `}finally{${HOOKS}.pause(${frame},"await")}}`);
}

/**
 * Puts a loop, with its labels, on its own account.
 * @type {(rewriter: Rewriter, whole: Node, loop: Node) => void}
 */
function encloseLoop(rewriter, whole, loop) {
  const { declarations } = rewriter;
  const { region, site } = loop;
  const frame = rewriter.frameOf(syntax.ownerOf(loop));
  const run = loopVariable(loop, "Run");
  const assigns = declarations.mentionedBy(loop).map(({ name }) => {
    region.mentions.push(declarations.site(loop, { name }));
    return `${HOOKS}.assign(${region.mentions[region.mentions.length - 1]},${name})`;
  });
  const refresh = `try{${assigns}}catch{}`; // A `case` may have jumped over a declaration.
  const begin = `${frame}&&${HOOKS}.begin(${site},${frame})`;
  const variables = [region.account.isFill ? `${run}=${begin}` : `${run}=${HOOKS}.on&&${begin}`];
  if (loop.right) variables.push(loopVariable(loop, "Cursor"));
  if (loop.couldRunAway) variables.push(`${loopVariable(loop, "Turns")}=0`);
  const wake = region.account.isFill ? `if(${run}&&${run}.woke)${refresh}` : "";
  const firstLine = loop.right || loop.init || loop.update ? `${ifOn("line", site)};` : "";
  const resume = loop.await ? `${HOOKS}.resume(${frame});` : "";
  rewriter.edits.wrap(whole, `{var ${variables};try{${wake}${firstLine}`,
    `}finally{${resume}if(${run}&&${HOOKS}.end(${run}))${refresh}}}`);
}

/**
 * After a block, shows again the variables that its own had hidden.
 * @type {(rewriter: Rewriter, whole: Node, node: Node) => void}
 */
function restoreShadowed(rewriter, whole, node) {
  const scope = node.handler || node;
  if (!scope.bindings || syntax.isFunction(node)) return;
  const hooks = [...scope.bindings.values()].filter(isShown).flatMap(({ name, owner }) => {
    const outer = lookUp(name, whole.parent);
    if (!outer || (outer.isGlobal && !outer.isReassigned)) return [];
    const site = rewriter.declarations.site(whole.parent, { name, line: node.loc.end.line });
    const isReadable = outer.owner === owner && outer.readyAt <= node.start && isShown(outer);
    return [isReadable ? ifOn("assign", site, name) : ifOn("unbind", site)];
  });
  if (hooks.length === 0) return;
  rewriter.edits.wrap(whole, "{try{", `}finally{${recovery(rewriter, node)};try{${hooks}}catch{}}}`);
}

/** @type {(rewriter: Rewriter, node: Node) => string} */
function bareReturn(rewriter, node) {
  const owner = syntax.ownerOf(node);
  const site = rewriter.declarations.site(node);
  // A required file's top level has no `finally` of ours.
  const leavesFile = !owner.parent && owner.region.id !== 0 && !syntax.isLoop(rewriter.declarations.regionNode(node));
  if (leavesFile) return `${HOOKS}.leave(${rewriter.frameOf(owner)},${site});`;
  return `${RESULT_SITE}=${site};${RESULT}=void 0;`;
}

/**
 * Rewrites what is common to all statements, outside any labels.
 * @type {(rewriter: Rewriter, whole: Node) => void}
 */
function statement(rewriter, whole) {
  const { parent } = whole;
  const isPart = parent.init === whole || parent.left === whole || parent.declaration === whole;
  if (isPart || whole.directive !== undefined || parent.type === "LabeledStatement") return;
  const node = unlabelled(whole);
  if (syntax.isLoop(node)) encloseLoop(rewriter, whole, node);
  restoreShadowed(rewriter, whole, node);
  const subject = node.type.startsWith("Export") ? node.declaration : node;
  if (!subject || SILENT.test(subject.type) || syntax.isLoop(node)) return;
  const exit = node.type === "ReturnStatement" && !node.argument ? bareReturn(rewriter, node) : "";
  const start = `${ifOn("line", lineSite(rewriter, node))};${exit}`;
  if (Array.isArray(parent.body) || parent.type === "SwitchCase") rewriter.edits.wrap(whole, `;${start}`, "");
  else rewriter.edits.wrap(whole, `{${start}`, "}");
}

/**
 * The text before and after a value that is returned.
 * @type {(rewriter: Rewriter, node: Node) => [string, string]}
 */
function returning(rewriter, node) {
  const owner = syntax.ownerOf(node);
  // An async generator awaits what it returns.
  const awaits = owner.async && owner.generator;
  const value = awaits ? `${HOOKS}.pause(${rewriter.frameOf(owner)},"await",${RESULT})` : RESULT;
  const site = rewriter.declarations.site(syntax.isFunction(node) ? owner : node);
  return [`(${RESULT}=(0,`, `),${RESULT_SITE}=${site},${value})`];
}

/** @type {Record<string, (rewriter: Rewriter, node: Node) => void>} */
const STATEMENTS = {
  WhileStatement: testedLoop,
  DoWhileStatement: testedLoop,
  ForStatement: testedLoop,
  ForInStatement: eachLoop,
  ForOfStatement: eachLoop,

  ReturnStatement(rewriter, node) {
    if (node.argument) rewriter.edits.wrap(node.argument, ...returning(rewriter, node));
  },

  ThrowStatement(rewriter, node) {
    const { number } = rewriter.declarations.file;
    rewriter.edits.wrap(node.argument, ` ${HOOKS}.thrown(${number},${node.start},(`, `),${RESULT_SITE}=void 0)`);
  },

  TryStatement(rewriter, { handler, finalizer }) {
    if (finalizer) startWith(rewriter, finalizer, [recovery(rewriter, finalizer)]);
    if (!handler) return;
    const { param, body } = handler;
    const repair = param && param.name ? [`${HOOKS}.caught(${param.name})`] : [];
    startWith(rewriter, body, [recovery(rewriter, body), ...repair, ...targetHooks(rewriter, syntax.targetsOf(param))]);
  },

  // An empty pattern makes room for a hook between one declarator and the next.
  VariableDeclarator(rewriter, node) {
    const { kind, parent } = node.parent;
    if (parent.left === node.parent || (kind === "var" && !node.init) || kind.endsWith("using")) return;
    const hooks = syntax.targetsOf(node.id).flatMap((target) => variableHooks(rewriter, target, target.binding));
    if (hooks.length > 0) rewriter.edits.append(node.end, `,{}=(${hooks},0)`);
  },
};

module.exports = { RESULT, RESULT_SITE, STATEMENTS, statement, lineSite, returning };
