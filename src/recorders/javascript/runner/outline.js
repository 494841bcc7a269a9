// What a file defines, and what its top level does, read without running it.
"use strict";

const { readFileSync } = require("fs");
const { canStripTypes, isTypeScript, parseEither, stripTypes, typeScriptRefusal } = require("../parser");
const syntax = require("../syntax");

/** @typedef {import("../syntax").Node} Node */

/** @type {(node: Node, looksInside: boolean) => string[]} */
function calledNames(node, looksInside) {
  const names = new Set();
  syntax.walk(node, (each) => {
    if (syntax.isCall(each)) names.add(each.callee.name || `.${syntax.lastName(each.callee)}`);
    return looksInside || !syntax.isFunction(each) || syntax.isCall(each.parent);
  });
  return [...names];
}

/**
 * The names in the parts that `partsOf` picks from a node and from those under it.
 * @type {(node: Node, partsOf: (each: Node) => unknown[]) => string[]}
 */
function namesIn(node, partsOf) {
  const names = new Set();
  syntax.walk(node, (each) => {
    for (const part of /** @type {Node[]} */ (partsOf(each).filter(Boolean))) {
      syntax.walk(part, (inner) => Boolean(names.add(inner.name || "")));
    }
    return true;
  });
  return [...names].filter(Boolean);
}

/** @type {(node: Node) => string[]} */
const declaredNames = (node) => namesIn(node, (each) => each.params || [each.type === "VariableDeclarator" && each.id]);

/** @type {(node: Node) => string[]} */
const assignedNames = (node) => namesIn(node, (each) => [each.type === "AssignmentExpression" && each.left]);

/** @type {(node: Node) => string[]} */
function outerNames(node) {
  const declared = new Set(declaredNames(node));
  return namesIn(node, (each) => [each === node && node]).filter((name) => !declared.has(name));
}

/** @type {(node: Node) => number} */
const required = ({ params }) => params.filter((/** @type {Node} */ it) => !/^(Assignment|Rest)/.test(it.type)).length;

/**
 * The text that reaches a value from the end of the file, or "".
 * @type {(node: Node, script: string) => string}
 */
function pathTo(node, script) {
  const { parent } = node;
  const isAtTop = (/** @type {Node} */ statement) => /^(Program|Export)/.test(statement.parent.type);
  if (parent.type === "ExportDefaultDeclaration" && !node.id) return require("./scripts").DEFAULT_EXPORT;
  if (node.type.endsWith("Declaration")) return isAtTop(node) ? node.id.name : "";
  if (parent.init === node) return isAtTop(parent.parent) ? syntax.givenName(node) : "";
  if (parent.type === "AssignmentExpression") {
    const target = script.slice(parent.left.start, parent.left.end);
    return syntax.ownerOf(node).parent ? "" : target.replace(/^(\w+)\.prototype\./, "new $1().");
  }
  const name = parent.value === node ? syntax.givenName(node) : "";
  if (!/^[\w$]+$/.test(name) || name === "constructor") return "";
  const isMethod = parent.parent.type === "ClassBody";
  const owner = pathTo(isMethod ? parent.parent.parent : parent.parent, script);
  if (!owner || !isMethod || parent.static) return owner && `${owner}.${name}`;
  const maker = parent.parent.body.find((/** @type {Node} */ each) => each.kind === "constructor");
  return maker && required(maker.value) > 0 ? "" : `new ${owner}().${name}`;
}

/**
 * Each parameter's type, from TypeScript or from the comment above.
 * @type {(node: Node, tree: Node, text: string) => string[]}
 */
function declaredTypes(node, tree, text) {
  let holder = node;
  while (!tree.documentation.has(holder.start) && holder.parent.parent) holder = holder.parent;
  const tags = [...(tree.documentation.get(holder.start) || "").matchAll(/@param\s*\{([^}]*)\}/g)];
  return node.params.map((/** @type {Node} */ { end }, /** @type {number} */ index) =>
    (/^\s*:([^,)=]*)/.exec(text.slice(end)) || tags[index] || ["", ""])[1]);
}

/** @type {(tree: Node, text: string, script: string) => object[]} */
function functionsOf(tree, text, script) {
  /** @type {object[]} */
  const found = [];
  syntax.walk(tree, (node) => {
    if (!syntax.isFunction(node)) return true;
    const callee = pathTo(node, script);
    const given = syntax.givenName(node);
    const name = (given !== "exports" && given) || syntax.definedName(node) || callee;
    const hasRest = node.params.some((/** @type {Node} */ each) => each.type === "RestElement");
    if (name && name !== "constructor") {
      found.push({
        name, callee, line: node.loc.start.line, least: required(node), most: hasRest ? 99 : node.params.length,
        calls: calledNames(node, true), reads: outerNames(node), types: declaredTypes(node, tree, text),
      });
    }
    return false;
  });
  return found;
}

/** @type {(node: Node, script: string, comments: {start: {line: number}, end: {line: number}}[]) => object} */
function statementOf(node, script, comments) {
  const isGuarded = node.test && /\b(require|meta)\.main\b/.test(script.slice(node.test.start, node.test.end));
  const values = node.declarations ? node.declarations.map((/** @type {Node} */ each) => each.init || each) : [node];
  const defines = /^(Import|Export|Class)/.test(node.type) || values.every(syntax.isFunction);
  const stays = isGuarded || defines;
  const calls = stays ? [] : calledNames(node, false);
  // Some write the semicolon at the start of the next statement's line.
  const lines = script.slice(node.start, node.end).replace(/\n\s*;$/, "").split("\n").length;
  let [first, last] = [node.loc.start.line, node.loc.start.line + lines - 1];
  // Half a comment cannot be left out.
  for (const { start, end } of comments) {
    if (start.line > last || end.line < first) continue;
    [first, last] = [Math.min(first, start.line), Math.max(last, end.line)];
  }
  const binds = defines ? [] : [...declaredNames(node), ...assignedNames(node)];
  const changes = namesIn(node, (each) => [syntax.isCall(each) && each.callee.object]);
  return { first, last, stays, calls, binds, changes };
}

/** @type {(text: string, file: string) => [string, Node]} */
function parsed(text, file) {
  if (isTypeScript(file) && !canStripTypes()) throw new Error(typeScriptRefusal());
  try {
    const script = isTypeScript(file) ? stripTypes(text) : text;
    return [script, parseEither(script, /\.m[jt]s$/.test(file))];
  } catch (/** @type {any} */ error) {
    throw Object.assign(error, { syntaxLine: error.loc ? error.loc.line : 0 });
  }
}

/** @param {string} file */
function outline(file) {
  const text = readFileSync(file, "utf8").replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [script, tree] = parsed(text, file);
  syntax.link(tree);
  const isModule = tree.sourceType === "module";
  return {
    text, interpreter: process.execPath, functions: functionsOf(tree, text, script),
    statements: tree.body.map((/** @type {Node} */ node) => statementOf(node, script, tree.comments)),
    setting: { isModule, isPlain: !isModule && !isTypeScript(file) },
  };
}

module.exports = { outline };
