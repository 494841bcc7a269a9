// Rewrites a file so that it reports to the hooks. Every statement stays on its line.
"use strict";

const { Declarations } = require("./declarations");
const { HOOKS } = require("./edits");
const { EXPRESSIONS, ifOn } = require("./expressions");
const { isDetached } = require("./scopes");
const { RESULT, RESULT_SITE, STATEMENTS, lineSite, returning, statement } = require("./statements");
const syntax = require("./syntax");

/** @typedef {import("./syntax").Node} Node */

/** @type {(count: number) => string[]} */
const temporaries = (count) => Array.from({ length: count }, (_, index) => `${HOOKS}${index}`);

/**
 * Whether a function's body declares a function and something else of one name, which inside `try` is an error.
 * @param {Node} node
 */
function redeclaresFunction({ body, expression }) {
  const names = expression ? [] : body.body.filter(syntax.isFunction).map((/** @type {Node} */ each) => each.id.name);
  return names.length > new Set(names).size || (names.length > 0 && syntax.contains(body, (each) =>
    each.kind === "var" && syntax.targetsOf(each).some(({ name }) => names.includes(name))));
}

/** @type {(statements: Node[]) => Node | undefined} */
const lastDirective = (statements) => statements.filter((each) => each.directive !== undefined).pop();

// Children are rewritten first, so that each wrapper goes outside theirs.
class Rewriter {
  /** @param {import("./files").File} file */
  constructor(file) {
    this.edits = file.edits;
    this.declarations = new Declarations(file);
    this.taken = 0; // How many temporaries the node in hand uses, with those under it.
  }

  /** A variable that nothing under the node in hand uses. */
  temporary() {
    return `${HOOKS}${this.taken++}`;
  }

  /** @param {Node} routine */
  frameOf(routine) {
    return `${HOOKS}Frame${routine.region.id}`;
  }

  /** @param {Node} node */
  visit(node) {
    const { taken } = this;
    this.taken = 0;
    if (syntax.isFunction(node)) {
      if (!redeclaresFunction(node)) this.rewriteFunction(node);
      this.taken = 0;
    } else {
      if (syntax.isLoop(node)) this.declarations.loop(node);
      for (const child of node.children) this.visit(child);
      const rewriteNode = EXPRESSIONS[node.type] || STATEMENTS[node.type];
      if (rewriteNode) rewriteNode(this, node);
      const isBody = syntax.isFunction(node.parent);
      if (/(Statement|Declaration)$/.test(node.type) && !isBody) statement(this, node);
    }
    if (this.taken > 0 && isDetached(node)) {
      this.edits.wrap(node, `((${temporaries(this.taken)})=>(`, "))()");
      this.taken = 0;
    }
    this.taken = Math.max(taken, this.taken);
  }

  /** @type {(node: Node, entry: string) => string} */
  variables(node, entry) {
    return `var ${[`${this.frameOf(node)}=${entry}`, RESULT, RESULT_SITE, ...temporaries(this.taken)]};`;
  }

  /** @param {Node} node */
  rewriteFunction(node) {
    const { body } = node;
    const parameters = this.declarations.routine(node);
    for (const child of node.children) this.visit(child);
    const { id, account, suspends } = node.region;
    const frame = this.frameOf(node);
    const mayWake = account.isFill || account.guests.length > 0;
    const condition = suspends ? "" : mayWake ? `(${HOOKS}.on||${HOOKS}.awake[${id}])&&` : `${HOOKS}.on&&`;
    const start = `${this.variables(node, `${condition}${HOOKS}.enter(${id},[${parameters}])`)}try{`;
    const end = `}finally{${frame}&&${HOOKS}.leave(${frame},${RESULT_SITE},${RESULT})}`;
    if (node.expression) {
      // The body may be in parentheses, which are not part of its node.
      const { arrowEnds } = this.declarations.file.tree;
      const arrowEnd = arrowEnds.filter((/** @type {number} */ at) => at <= body.start).pop();
      const [before, after] = returning(this, body);
      this.edits.wrap({ start: arrowEnd, end: node.end },
        `{${start}${ifOn("line", lineSite(this, body))};return${before}`, `${after}${end}}`);
      return;
    }
    const directive = lastDirective(body.body);
    const lastSite = this.declarations.site(node, { line: node.loc.end.line });
    this.edits.append(directive ? directive.end : body.start + 1, `;${start}`);
    this.edits.append(body.end - 1, `;${RESULT_SITE}=${lastSite};${RESULT}=void 0${end}`);
  }

  /** @type {(tree: Node, prologue: string, epilogue: string) => void} */
  rewriteProgram(tree, prologue, epilogue) {
    this.declarations.routine(tree);
    for (const child of tree.children) this.visit(child);
    const { id } = tree.region;
    // Node quotes an import that fails, so those at the top are left alone.
    const first = tree.body.find((/** @type {Node} */ each) =>
      each.directive === undefined && each.type !== "ImportDeclaration");
    const start = `;${this.variables(tree, `${HOOKS}.enter(${id},[])`)}${prologue}`;
    if (first) this.edits.wrap({ start: first.start, end: first.start }, start, "");
    const lastSite = this.declarations.site(tree, { line: tree.loc.end.line });
    const end = id === 0 ? "" : `${HOOKS}.leave(${this.frameOf(tree)},${lastSite});`;
    this.edits.append(this.edits.source.length, `\n${first ? "" : start};${end}${epilogue}`);
  }
}

/**
 * `prologue` runs before the file's first statement, and `epilogue` on a line after its last.
 * @type {(file: import("./files").File, prologue: string, epilogue: string) => string}
 */
function rewrite(file, prologue, epilogue) {
  new Rewriter(file).rewriteProgram(file.tree, prologue, epilogue);
  return file.edits.apply();
}

module.exports = { Rewriter, rewrite };
