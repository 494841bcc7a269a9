// Tells from the source which functions and loops could be a fill. It goes by names, and errs towards yes.
"use strict";

const { isShown } = require("./scopes");
const syntax = require("./syntax");

/**
 * @typedef {import("./syntax").Node} Node
 * @typedef {{touches: boolean, branches: boolean, adds: Set<string>, callees: Set<Node>, links: Set<Node>,
 *   named: Set<Node>}} Facts What some code does itself. `links` are the callees through which it may recur, and
 *   `named` those that it names.
 */

const ADDS = /^(push|unshift|add|set|splice|concat|append|enqueue|insert|offer)/;
const TOUCHES = /^(get|set|has|add|at|charAt|includes|indexOf|hasOwn\w*|(read|write)U?Int\w+)$/;
const ITERATES = /^(forEach|map|flatMap|filter|reduce|some|every)$/;
// A method with one of these names usually wraps the standard one, and does not recur.
const STANDARD = /^(push|pop|shift|unshift|add|get|set|has|delete|clear|at|map|forEach|toString|keys|values|entries)$/;
const ANYTHING = "*";

/**
 * The names by which a function may be called.
 * @param {Node} node
 */
function namesOf(node) {
  if (node.parent.kind === "constructor") return [syntax.className(node)];
  let value = node;
  while (syntax.isCall(value.parent) || syntax.isChoice(value.parent)) value = value.parent; // As in memoize(…).
  return [syntax.definedName(node), syntax.givenName(value)].filter(Boolean);
}

/** @type {(node: Node | null) => Set<string>} */
function namesIn(node) {
  const names = new Set();
  if (node) syntax.walk(node, (each) => each.name && !/^(length|size)$/.test(each.name) && names.add(each.name));
  return names;
}

/** @type {(a: Set<string>, b: Set<string>) => boolean} */
const overlap = (a, b) => [...a].some((name) => b.has(name));

/** @type {(root: Node, test: (node: Node) => boolean) => number} */
function count(root, test) {
  let found = 0;
  syntax.walk(root, (node) => (found += Number(test(node))));
  return found;
}

class Survey {
  /** @param {Node} tree */
  constructor(tree) {
    /** @type {Node[]} */
    this.functions = [];
    syntax.walk(tree, (node) => !syntax.isFunction(node) || this.functions.push(node));
    /** @type {Map<string, Node[]>} */
    this.byName = new Map();
    for (const node of this.functions) {
      for (const name of namesOf(node)) this.byName.set(name, [...this.byName.get(name) || [], node]);
    }
    this.facts = new Map(this.functions.map((node) => [node, this.gather(node)]));
    this.reach = new Map(this.functions.map((node) => [node, this.closure(this.factsOf(node), "links")]));
    /** @type {Set<Node>} */
    this.namedByOthers = new Set();
    for (const [node, { named }] of this.facts) {
      for (const callee of named) if (callee !== node) this.namedByOthers.add(callee);
    }
  }

  /** @type {(node: Node) => Facts} */
  factsOf(node) {
    return this.facts.get(node) || this.gather(node);
  }

  /** @type {(node: Node) => Facts} */
  gather(root) {
    /** @type {Facts} */
    const facts = {
      touches: false, branches: false, adds: new Set(), callees: new Set(), links: new Set(), named: new Set(),
    };
    syntax.walk(root, (node) => {
      if (node !== root && syntax.isFunction(node)) {
        if (!syntax.givenName(node) && node.type !== "FunctionDeclaration") {
          facts.callees.add(node);
          facts.links.add(node);
        }
        return false;
      }
      if (syntax.isCall(node)) this.gatherCall(node, facts);
      if (node.type === "SpreadElement" && node.parent.type === "ArrayExpression") facts.adds.add("");
      if (syntax.isBranch(node) && !(root.test && syntax.isWithin(node, root.test))) facts.branches = true;
      const isAccess = node.type === "MemberExpression" && (node.computed || node.isTarget);
      if (isAccess || node.operator === "in") facts.touches = true;
      return true;
    });
    return facts;
  }

  /** @type {(call: Node, facts: Facts) => void} */
  gatherCall(call, facts) {
    const method = syntax.methodName(call);
    const callee = /^(call|apply|bind)$/.test(method) ? call.callee.object : call.callee;
    if (ADDS.test(method)) facts.adds.add(syntax.boxName(call.callee.object));
    if (TOUCHES.test(method)) facts.touches = true;
    for (const used of [callee, ...call.arguments]) {
      const isWrapper = used === callee && STANDARD.test(method) && callee.object.type !== "ThisExpression";
      for (const target of this.byName.get(syntax.lastName(used)) || []) {
        if (used.binding && !isShown(used.binding) && !syntax.isWithin(target, used.binding.definition)) continue;
        facts.callees.add(target);
        if (isWrapper) continue;
        facts.links.add(target);
        facts.named.add(target);
      }
    }
    // What is in another file, or was handed in, may do anything.
    const { binding } = syntax.rootOf(callee);
    const isUnknown = binding && !binding.isGlobal && !this.byName.has(syntax.lastName(callee)) &&
      (!method || syntax.isOwnModule(binding.importedFrom) || !(method in Array.prototype || STANDARD.test(method) ||
        method in String.prototype || binding.importedFrom));
    if (isUnknown) {
      facts.touches = facts.branches = true;
      facts.adds.add(ANYTHING);
    }
  }

  /** @type {(facts: Facts, edges: "callees" | "links") => Set<Node>} */
  closure(facts, edges) {
    const found = new Set(facts[edges]);
    for (const node of found) for (const next of this.factsOf(node)[edges]) found.add(next);
    return found;
  }

  /**
   * What some code does, with all that it calls.
   * @param {Node} node
   */
  effectsOf(node) {
    const own = this.factsOf(node);
    const all = [own, ...[...this.closure(own, "callees")].map((callee) => this.factsOf(callee))];
    return {
      touches: all.some((facts) => facts.touches),
      branches: all.some((facts) => facts.branches),
      adds: new Set(all.flatMap((facts) => [...facts.adds])),
    };
  }

  /**
   * The functions in a cycle of calls with this one, which is among them if there are any.
   * @param {Node} node
   */
  cycleOf(node) {
    const reachOf = (/** @type {Node} */ each) => this.reach.get(each) || new Set();
    return [...reachOf(node)].filter((other) => reachOf(other).has(node));
  }

  /**
   * Whether a function that calls itself does so for more than two neighbours.
   * @param {Node} node
   */
  spreads(node) {
    const names = namesOf(node);
    const isMention = (/** @type {Node} */ each) => names.includes(each.name);
    const isRepeated = (/** @type {Node} */ each) =>
      (syntax.isLoop(each) || ITERATES.test(syntax.methodName(each))) && count(each, isMention) > 0;
    return count(node.body, isMention) > 2 || count(node.body, isRepeated) > 0;
  }

  /**
   * Whether a function is a callback that adds to the set that it is called for.
   * @param {Node} node
   */
  feedsItsCaller(node) {
    const isCallback = syntax.methodName(node.parent) === "forEach";
    return isCallback && this.effectsOf(node).adds.has(syntax.boxName(node.parent.callee.object));
  }

  /**
   * Whether a function calls itself by name, in its own body or a callback's.
   * @type {(node: Node, from?: Node) => boolean}
   */
  namesItself(node, from = node) {
    const { named, links } = this.factsOf(from);
    const callbacks = [...links].filter((each) => each !== from && !named.has(each) && syntax.isWithin(each, from));
    return named.has(node) || callbacks.some((each) => this.namesItself(node, each));
  }

  /**
   * Whether a loop could be a fill, and whether it could make its own worklist grow without end.
   * @type {(loop: Node) => {role: import("./budget").Role, couldRunAway: boolean}}
   */
  judge(loop) {
    const { touches, branches, adds } = this.effectsOf(loop);
    const header = loop.test || loop.right;
    const watched = namesIn(header);
    const assigned = new Set();
    const handled = new Set(); // What it calls methods of, or hands to a function.
    const iterated = new Set();
    syntax.walk(loop.body, (node) => {
      for (const { binding } of syntax.assignedBy(node)) {
        if (binding && !syntax.isWithin(binding.scope, loop.body)) assigned.add(binding.name);
      }
      if (node.type === "ForOfStatement") namesIn(node.right).forEach((name) => iterated.add(name));
      if (!syntax.isCall(node)) return;
      const method = syntax.methodName(node);
      if (ITERATES.test(method)) namesIn(node.callee.object).forEach((name) => iterated.add(name));
      if (method && !(method in Array.prototype)) handled.add(syntax.lastName(node.callee.object));
      if (!method) for (const argument of node.arguments) handled.add(argument.name);
    });
    const isEndless = !header || header.type === "Literal";
    const isCounted = loop.update && syntax.assignedBy(loop.update).some((each) => watched.has(each.name)) &&
      !syntax.contains(header, (node) => node.type === "MemberExpression");
    const grows = adds.size > 0 && (isEndless || overlap(watched, adds) || (!isCounted && overlap(watched, handled)));
    const isWhile = loop.type.endsWith("WhileStatement") || (loop.type === "ForStatement" && !isStepped(loop));
    const mayFeed = isWhile ? branches || adds.size > 0 :
      grows || (branches && overlap(watched, assigned)) || (adds.size > 0 && overlap(iterated, assigned));
    if (!touches || !mayFeed) return { role: "plain", couldRunAway: false };
    // Every fill tries several neighbours, and a sort or a search does not.
    const isLikely = adds.size > 0 || this.factsOf(loop).callees.size > 0 || count(loop.body, syntax.isBranch) > 2 ||
      syntax.contains(loop.body, (node) => node.type.startsWith("For"));
    return { role: isLikely ? "fill" : "unlikely fill", couldRunAway: grows };
  }
}

/** @type {(loop: Node) => boolean} */
const isStepped = ({ test, update }) =>
  Boolean(test && update) && syntax.contains(update, (node) => /^(\+\+|--|[-+*/]=|<<=|>>=)$/.test(node.operator));

module.exports = { Survey };
