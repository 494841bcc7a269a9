// Turns imports and exports into calls, leaving all else on its line and in its column. A browser's own loader could
// find neither node's modules nor a program's files.
"use strict";

// Each is as long as what it replaces.
const IMPORT = "$mport";
const META = "$importMeta";
const DEFAULT = "$default";
const EXPORT = "$export";

/** @typedef {{type: string, start: number, end: number, [field: string]: any}} Syntax */

/** @type {(text: string, isModule: boolean) => Syntax} */
const parse = (text, isModule) => require("acorn").parse(text, {
  ecmaVersion: "latest", sourceType: isModule ? "module" : "script", allowHashBang: true,
  allowReturnOutsideFunction: !isModule,
});

/** @param {Syntax} tree */
function allNodes(tree) {
  const nodes = [tree];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === "string") nodes.push(child);
    }
  }
  return nodes;
}

/** @type {(node: Syntax) => string} */
const quoted = (node) => JSON.stringify(node.name ?? node.value);

/** @type {(node: Syntax | null) => string[]} */
function boundNames(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  const parts = node.declarations ?? node.properties ?? node.elements;
  return (parts ?? [node.id ?? node.value ?? node.left ?? node.argument]).flatMap(boundNames);
}

/**
 * What an import or an export must do before the module's first statement.
 * @type {(node: Syntax) => string}
 */
function linking({ type, source, specifiers, declaration, exported }) {
  const loaded = source && `(await ${IMPORT}(${source.raw}))`;
  /** @type {(name: string, value: string) => string} */
  const give = (name, value) => `${EXPORT}(${name}, () => ${value});`;
  if (type === "ImportDeclaration") {
    return specifiers.map((/** @type {Syntax} */ { type: kind, local, imported }) => `const ${local.name} = ${loaded}${
      kind === "ImportNamespaceSpecifier" ? "" : imported ? `[${quoted(imported)}]` : ".default"};`).join("") ||
      `${loaded};`;
  }
  if (type === "ExportDefaultDeclaration") {
    return give("'default'", hasName(declaration) ? declaration.id.name : DEFAULT);
  }
  if (declaration) return boundNames(declaration).map((name) => give(`"${name}"`, name)).join("");
  const given = specifiers?.map((/** @type {Syntax} */ each) =>
    give(quoted(each.exported), source ? `${DEFAULT}[${quoted(each.local)}]` : each.local.name)).join("") ??
    (exported ? give(quoted(exported), DEFAULT)
      : `for (const name in ${DEFAULT}) if (name !== "default") ${give("name", `${DEFAULT}[name]`)}`);
  return source ? `{const ${DEFAULT} = ${loaded};${given}}` : given;
}

/** @type {(declaration: Syntax) => boolean} */
const hasName = (declaration) => declaration.type.endsWith("Declaration") && Boolean(declaration.id);

/**
 * Throws if it does not parse.
 * @type {(text: string, isModule: boolean) => {prologue: string, body: string}}
 */
function withoutImports(text, isModule) {
  /** @type {[number, number, string][]} */
  const edits = [];
  let prologue = "";
  for (const node of allNodes(parse(text, isModule))) {
    const { type, start, end, declaration } = node;
    if (type === "ImportExpression") edits.push([start, start + IMPORT.length, IMPORT]);
    if (type === "MetaProperty" && node.meta.name === "import") edits.push([start, end, META]);
    if (!/^(Import|Export\w+)Declaration$/.test(type)) continue;
    prologue += linking(node);
    const isUnnamed = type === "ExportDefaultDeclaration" && !hasName(declaration);
    if (!isUnnamed) edits.push([start, declaration?.start ?? end, ";"]);
    // Parentheses may come before the value.
    else edits.push([start, text.indexOf("default", start) + "default".length, `;let ${DEFAULT}=`], [end, end, ";"]);
  }
  let body = text;
  for (const [start, end, words] of edits.sort((a, b) => b[0] - a[0] || b[1] - a[1])) {
    const blank = text.slice(start, end).replace(/./g, " ");
    body = body.slice(0, start) + words + blank.replace(RegExp(`^ {0,${words.length}}`), "") + body.slice(end);
  }
  return { prologue, body };
}

/**
 * What a text imports or requires by name.
 * @type {(text: string, isModule: boolean) => string[]}
 */
const importedNames = (text, isModule) => allNodes(parse(text, isModule))
  .map((node) => (node.callee?.name === "require" ? node.arguments[0] : node.source)?.value)
  .filter((name) => typeof name === "string");

module.exports = { IMPORT, META, EXPORT, parse, withoutImports, importedNames };
