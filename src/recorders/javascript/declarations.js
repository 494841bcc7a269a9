// Declares a file's functions and sites, to the log and to the hooks.
"use strict";

const { NO_BOX } = require("./boxes");
const { Account, now } = require("./budget");
const { Survey } = require("./fills");
const { regionOfSite, routines, sharedOfSite } = require("./frames");
const { Op, request, writeWords } = require("./raw_log");
const { loops } = require("./loops");
const { isShown } = require("./scopes");
const syntax = require("./syntax");
const { MISSING, textCode } = require("./texts");

/**
 * @typedef {import("./syntax").Node} Node
 * @typedef {import("./scopes").Binding} Binding
 * @typedef {{name?: string, line?: number, kind?: number, block?: Node, loop?: Node, owner?: Node}} SiteFacts
 */

const { function_flags: Flag, site_kinds: SiteKind } = request;
const LEAST_FRAME_WORDS = 8; // Of an optimised call, besides its arguments.

/** @type {(text: string | undefined) => number} */
const optionalText = (text) => (text ? textCode(text) : MISSING);

/** @type {(node: Node) => boolean} */
const usesThis = (node) => node.type === "ThisExpression" || node.children.some((/** @type {Node} */ child) =>
  (!syntax.isFunction(child) || child.type === "ArrowFunctionExpression") && child.type !== "ClassBody" &&
  usesThis(child));

/** @param {Node} node */
function isBound(node) {
  const { parent } = node;
  if (node.type === "ArrowFunctionExpression" || !parent) return false;
  if (parent.kind === "constructor") return !parent.parent.parent.superClass; // Else `this` does not exist yet.
  return (parent.type === "MethodDefinition" && !parent.static) || usesThis(node);
}

/** @type {(node: Node) => boolean} */
const awaits = (node) => syntax.contains(node, (each) => each.type === "AwaitExpression" || each.await === true);

class Declarations {
  /** @param {import("./files").File} file */
  constructor(file) {
    this.file = file;
    this.survey = new Survey(file.tree);
    /** @type {Map<Binding, {site: number, shared: import("./frames").Shared}>} */
    this.variables = new Map();
  }

  /**
   * The innermost loop or function that a node is or is in.
   * @type {(node: Node) => Node}
   */
  regionNode(node) {
    return node.region ? node : this.regionNode(node.parent);
  }

  /** @type {(node: Node, facts?: SiteFacts) => number} */
  site(node, facts = {}) {
    const around = this.regionNode(node);
    const routine = syntax.isLoop(around) ? syntax.ownerOf(around) : around;
    const { name, line = node.loc.start.line, kind = SiteKind.PLAIN, block, owner = routine } = facts;
    const loop = facts.loop || (syntax.isLoop(around) ? around : undefined);
    const site = regionOfSite.push(around.region) - 1;
    now.ignored.push(NO_BOX);
    writeWords(Op.SITE, site, [
      line, routine.region.id, optionalText(name), loop ? loop.loc.start.line : 0, loop ? loop.loc.end.line : 0, kind,
      block ? block.loc.end.line : 0, owner.region.id,
    ]);
    return site;
  }

  /**
   * A site at which `node` assigns a variable.
   * @type {(node: Node, binding: Binding) => number}
   */
  assignment(node, binding) {
    const site = this.site(node, { name: binding.name, owner: binding.owner });
    const variable = this.variables.get(binding) || { site, shared: { site, frame: null, value: null } };
    this.variables.set(binding, variable);
    sharedOfSite[site] = variable.shared;
    for (let around = node; !binding.isShared; around = around.parent) {
      const { region } = around;
      if (region && !region.variables.includes(variable.site)) region.variables.push(variable.site);
      if (around === binding.owner) break;
    }
    return site;
  }

  /**
   * The type that TypeScript or JSDoc declares for a parameter.
   * @type {(node: Node, parameter: Node) => string | undefined}
   */
  declaredType(node, parameter) {
    const { source, script, tree } = this.file;
    const { end } = parameter.left || parameter;
    const blanks = /\s*/y;
    blanks.lastIndex = end;
    blanks.test(script);
    const annotation = /^\s*\??\s*:([^]*)/.exec(source.slice(end, blanks.lastIndex));
    if (annotation) return annotation[1].trim();
    let documented = node;
    while (!tree.documentation.has(documented.start) && !Array.isArray(documented.parent.body)) {
      documented = documented.parent;
    }
    const tags = (tree.documentation.get(documented.start) || "").matchAll(/@param\s*\{(.*)\}\s*\[?([\w$]+)/g);
    const tag = [...tags].find((each) => each[2] === (parameter.left || parameter.argument || parameter).name);
    return tag && tag[1].trim();
  }

  /** @type {(node: Node) => {name: string, value: string, type?: string}[]} */
  parameters(node) {
    const named = (node.params || []).flatMap((/** @type {Node} */ parameter) => {
      const isWhole = (parameter.left || parameter.argument || parameter).type === "Identifier";
      const prefix = isWhole && parameter.type === "RestElement" ? "..." : "";
      const type = isWhole ? this.declaredType(node, parameter) : undefined;
      return syntax.targetsOf(parameter).map(({ name }) => ({ name: prefix + name, value: name, type }));
    });
    return isBound(node) ? [{ name: "this", value: "this" }, ...named] : named;
  }

  /** @type {(node: Node, name: string) => number} */
  flags(node, name) {
    if (!node.parent) return Flag.MODULE;
    const branches = syntax.contains(node, (each) =>
      syntax.isBranch(each) || syntax.isLoop(each) || each.type === "CatchClause" || each.type === "ChainExpression");
    return (name ? 0 : Flag.ANONYMOUS) | (this.survey.namesItself(node) ? Flag.NAMES_ITSELF : 0) |
      (branches ? Flag.BRANCHES : 0) | (syntax.ownerOf(node).parent ? Flag.NESTED : 0) |
      (this.survey.namedByOthers.has(node) ? Flag.CALLED_BY_NAME : 0) | (isBound(node) ? Flag.BOUND : 0);
  }

  /** @type {(node: Node, cycle: Node[]) => import("./budget").Role} */
  role(node, cycle) {
    if (!node.parent) return "module";
    if (cycle.length === 0) return this.survey.feedsItsCaller(node) ? "fill" : "plain";
    if (!this.survey.effectsOf(node).touches) return "recursion";
    return cycle.length > 1 || this.survey.spreads(node) ? "fill" : "unlikely fill";
  }

  /**
   * Gives a function, or the top level, its `region`. Returns the expressions for its parameters.
   * @param {Node} node
   */
  routine(node) {
    const name = node.parent ? syntax.definedName(node) : "<module>";
    const parameters = this.parameters(node);
    const id = routines.length;
    writeWords(Op.FUNCTION, id, [
      this.file.number, node.parent ? node.loc.start.line : 1, node.loc.end.line, this.flags(node, name),
      textCode(name || "<anonymous>"), optionalText(node.parent && syntax.className(node)),
      ...parameters.flatMap((each) => [textCode(each.name), optionalText(each.type)]),
    ]);
    const cycle = this.survey.cycleOf(node);
    const partner = cycle.find((other) => other.region);
    node.region = {
      id,
      account: partner ? partner.region.account : new Account(this.role(node, cycle), regionOfSite.length),
      variables: [],
      suspends: node.parent ? node.generator || node.async : awaits(node),
      // Only a function that calls itself directly is sure to need a frame, as others may be inlined.
      stackBytes: cycle.length === 1 ? 8 * (LEAST_FRAME_WORDS + node.params.length) : 0,
      newest: null,
    };
    this.site(node);
    routines.push(node.region);
    now.awake.push(true);
    return parameters.map((each) => each.value);
  }

  /**
   * Gives a loop its `region`, and the `site` of its header.
   * @param {Node} node
   */
  loop(node) {
    const { role, couldRunAway } = this.survey.judge(node);
    const account = new Account(role, regionOfSite.length);
    const place = { file: this.file.number, line: node.loc.start.line };
    node.region = { account, variables: [], mentions: [], place, turns: 0 };
    node.couldRunAway = couldRunAway;
    const line = node.type === "DoWhileStatement" ? node.test.loc.start.line : place.line;
    const name = node.right && syntax.boxName(node.right);
    node.site = this.site(node, { kind: SiteKind.LOOP, block: node.body, line, name });
    loops[node.site] = node.region;
    const host = syntax.ownerOf(node).region.account;
    if (account.isFill && !host.isFill) host.guests.push(account);
  }

  /**
   * The variables of a loop's function that it uses and that outlive it.
   * @param {Node} loop
   */
  mentionedBy(loop) {
    const owner = syntax.ownerOf(loop);
    /** @type {Set<Binding>} */
    const found = new Set();
    syntax.walk(loop, ({ binding }) => !binding || found.add(binding));
    return [...found].filter((each) => each.owner === owner && each.readyAt <= loop.start && !each.isShared &&
      isShown(each) && (each.scope === owner || !syntax.isWithin(each.scope, loop)));
  }
}

module.exports = { Declarations };
