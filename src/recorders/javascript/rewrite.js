// Rewrites a program's text so that it reports to the hooks. Every statement stays on its line.
"use strict";

const acorn = require("acorn");
const MagicString = require("magic-string");
const { Op, writeWords } = require("./log");
const { METHODS } = require("./spies");
const syntax = require("./syntax");
const { textCode } = require("./values");

/** @typedef {import("./syntax").Node} Node */

const HOOKS = "$fillscope";
const SUSPENDS = 1; // Flags of a function.
const ANONYMOUS = 2;
const NAMES_ITSELF = 4;
const NO_LOOP = [0, 0];
const SILENT = /^(Function|Class|Import|Export\w+)Declaration$|^(Block|Empty|While)Statement$/;

/** @type {(source: string, sourceType: "script" | "module") => Node} */
const parse = (source, sourceType) => acorn.parse(source, {
  ecmaVersion: "latest", sourceType, locations: true, preserveParens: true, allowHashBang: true,
  allowReturnOutsideFunction: sourceType === "script",
});

// Children are rewritten first, and each wrapper goes outside those already there.
class Rewriter {
  /**
   * @param {string} source
   * @param {Node} tree
   */
  constructor(source, tree) {
    this.source = source;
    this.text = new MagicString(source);
    /** @type {Node[]} */
    this.ancestors = [];
    this.strict = tree.sourceType === "module" || syntax.asksForStrict(tree.body);
    this.sites = 0;
    this.functions = 0;
    this.loop = NO_LOOP; // The first and last line of the innermost loop.
    this.owner = this.declare("<module>", 1, 0, []);
  }

  /** @type {(name: string, line: number, flags: number, parameters: string[]) => number} */
  declare(name, line, flags, parameters) {
    writeWords(Op.FUNCTION, this.functions, [line, flags, ...[name, ...parameters].map((each) => textCode(each))]);
    return this.functions++;
  }

  /** @param {Node} node */
  site(node, line = node.loc.start.line) {
    writeWords(Op.SITE, this.sites, [line, this.owner, textCode(syntax.boxName(node)), ...this.loop]);
    return this.sites++;
  }

  /** @type {(node: Node, before: string, after: string) => void} */
  wrap(node, before, after) {
    this.text.prependRight(node.start, before);
    this.text.appendLeft(node.end, after);
  }

  /**
   * Replaces punctuation, keeping its line breaks.
   * @type {(start: number, end: number, text: string) => void}
   */
  replace(start, end, text) {
    const breaks = this.source.slice(start, end).replace(/[^\n]/g, "");
    this.text.overwrite(start, end, breaks + text, { contentOnly: true });
  }

  /** @param {Node} node */
  visit(node) {
    const { owner, strict, loop } = this;
    const [grandparent, parent] = [node, node, ...this.ancestors.slice(-2)].slice(-2);
    const isFunction = syntax.isFunction(node);
    if (isFunction) this.openFunction(node, parent);
    if (/^(While|DoWhile|For|ForOf)Statement$/.test(node.type)) this.loop = [node.loc.start.line, node.loc.end.line];
    if (node.type === "ClassBody") this.strict = true;
    const isTransparent = node.type === "ParenthesizedExpression";
    if (!isTransparent) this.ancestors.push(node);
    // A shorthand property lists the same text as both key and value.
    for (const child of node.shorthand ? [node.value] : syntax.children(node)) this.visit(child);
    if (!isTransparent) this.ancestors.pop();
    if (isFunction) this.closeFunction(node);
    else if (node.type === "MemberExpression") this.member(node, parent, grandparent);
    else this.other(node);
    this.owner = owner;
    this.strict = strict;
    this.loop = loop;
    if (/(Statement|Declaration)$/.test(node.type)) this.statement(node, parent);
  }

  /** @type {(node: Node, parent: Node) => void} */
  openFunction(node, parent) {
    const name = syntax.functionName(node, parent);
    const flags = (node.generator || node.async ? SUSPENDS : 0) | (name ? 0 : ANONYMOUS) |
      (name && syntax.calls(node.body, name) ? NAMES_ITSELF : 0);
    this.loop = NO_LOOP;
    node.names = node.params.flatMap(syntax.boundNames);
    // In a constructor `this` may not exist yet.
    if (parent.type === "MethodDefinition" && parent.kind === "method") node.names.unshift("this");
    this.owner = this.declare(name || "<anonymous>", node.loc.start.line, flags, node.names);
    if (!node.expression && syntax.asksForStrict(node.body.body)) this.strict = true;
  }

  /** @param {Node} node */
  closeFunction(node) {
    const { body } = node;
    const suspends = node.generator || node.async;
    const start = `${HOOKS}.enter(${this.owner},[${node.names}]);` +
      (suspends ? `const ${HOOKS}Token=${HOOKS}.token();` : "") + "try{";
    const end = `}finally{${HOOKS}.leave(${this.owner},${suspends ? `${HOOKS}Token` : 0})}`;
    if (node.expression) {
      const site = this.site(body);
      this.wrap(body, `{${start}${HOOKS}.line(${site});return ${HOOKS}.result(${site},`, `)${end}}`);
      return;
    }
    if (syntax.redeclaresFunction(body, node.names)) return; // Inside `try` that would be a syntax error.
    const directives = body.body.filter((/** @type {Node} */ each) => each.directive !== undefined);
    const first = directives.length > 0 ? directives[directives.length - 1].end : body.start + 1;
    this.text.appendLeft(first, `;${start}`);
    this.text.prependRight(body.end - 1, `;${HOOKS}.result(${this.site(node, node.loc.end.line)})${end}`);
  }

  /** @type {(node: Node, parent: Node) => void} */
  statement(node, parent) {
    const isHeader = parent.init === node || parent.left === node || parent.declaration === node;
    if (isHeader || node.directive !== undefined || parent.type === "LabeledStatement") return;
    if (SILENT.test(node.type)) return;
    const line = `${HOOKS}.line(${this.site(node)});`;
    if (Array.isArray(parent.body) || parent.type === "SwitchCase") this.wrap(node, `;${line}`, "");
    else this.wrap(node, `{${line}`, "}");
  }

  /** @type {(node: Node, parent: Node, grandparent: Node) => void} */
  member(node, parent, grandparent) {
    const { object, property } = node;
    if (object.type === "Super" || property.type === "PrivateIdentifier") return;
    if (!node.optional && syntax.mayShortCircuit(object)) return;
    const callee = parent.callee || parent.tag;
    if (callee && syntax.withoutParentheses(callee) === node) {
      if (parent.type === "CallExpression" && !node.computed && METHODS.has(property.name)) {
        this.wrap(object, `${HOOKS}.via(${this.site(node)},"${property.name}",`, ")");
      }
    } else if (syntax.isTarget(node, parent, grandparent)) {
      this.memberAsCall(node, `place(${this.site(node)},${this.strict},`, ",", ").value");
    } else if (parent.operator === "delete") {
      this.text.overwrite(parent.start, parent.start + "delete".length, "", { contentOnly: true });
      this.memberAsCall(node, `remove(${this.site(node)},${this.strict},`, ",", ")");
    } else if (node.computed && !this.mustStayMember(parent, grandparent)) {
      if (node.optional) this.memberAsCall(node, `getOptional(${this.site(node)},`, ")?.(", ")");
      else this.memberAsCall(node, `get(${this.site(node)},`, ",", ")");
    }
  }

  /**
   * Under `new` a call would take the arguments meant for the constructor; under `delete` it would delete nothing.
   * @type {(parent: Node, grandparent: Node) => boolean}
   */
  mustStayMember(parent, grandparent) {
    if (parent.type === "ChainExpression") return grandparent.operator === "delete";
    return parent.type === "MemberExpression" && grandparent.type === "NewExpression" &&
      grandparent.callee === parent;
  }

  /** @type {(node: Node, before: string, between: string, after: string) => void} */
  memberAsCall(node, before, between, after) {
    const { object, property } = node;
    this.replace(object.end, property.start, between);
    if (!node.computed) this.wrap(property, "\"", "\"");
    else this.replace(property.end, node.end, "");
    if (property.type === "SequenceExpression") this.wrap(property, "(", ")");
    this.wrap(node, ` ${HOOKS}.${before}`, after);
  }

  /** @param {Node} node */
  other(node) {
    if (node.type === "ReturnStatement") {
      const start = ` ${HOOKS}.result(${this.site(node)}`;
      if (node.argument) this.wrap(node.argument, `${start},(`, "))");
      else this.text.appendLeft(node.start + "return".length, `${start});`.slice(0, this.endsItself(node)));
    } else if (node.type === "YieldExpression" && !node.delegate && node.argument) {
      this.wrap(node.argument, ` ${HOOKS}.pause(`, ")");
    } else if (/^(While|DoWhile|For)Statement$/.test(node.type) && node.test) {
      this.wrap(node.test, `${HOOKS}.line(${this.site(node.test)}),`, "");
    } else if (node.type === "ForOfStatement" && !node.await) {
      const site = this.site(node);
      this.wrap(node.right, ` ${HOOKS}.each(${site},`, ")");
      this.wrap(node.body, `{${HOOKS}.line(${site});`, "}");
    } else if (node.operator === "in" && node.left.type !== "PrivateIdentifier") {
      this.replace(node.left.end, node.right.start, ",");
      this.wrap(node, ` ${HOOKS}.has(${this.site(node)},`, ")");
    }
  }

  /**
   * Where to cut "…;" so that a bare `return` ends with exactly one semicolon.
   * @param {Node} node
   */
  endsItself(node) {
    return this.source[node.end - 1] === ";" ? -1 : undefined;
  }
}

/**
 * The rewritten text. An ES module runs from a copy in another folder, so `resolve` gives each import's address
 * and `address` is what `import.meta.url` should be.
 * @type {(source: string, tree: Node, address: string, resolve: (name: string) => string) => string}
 */
function rewrite(source, tree, address, resolve) {
  const rewriter = new Rewriter(source, tree);
  rewriter.visit(tree);
  if (tree.sourceType !== "module") return rewriter.text.toString();
  for (const { source: name } of tree.body) {
    if (name) rewriter.replace(name.start, name.end, JSON.stringify(resolve(name.value)));
  }
  return `import.meta.url=${JSON.stringify(address)};${rewriter.text.toString().replace(/^#!/, "//")}`;
}

module.exports = { HOOKS, parse, rewrite };
