// Makes a plain script of TypeScript or an ES module, line for line, since node never forgets a module.
"use strict";

const Module = require("module");
const { pathToFileURL } = require("url");
const { isTypeScript, parse, stripTypes } = require("../parser");

/** @typedef {import("../syntax").Node} Node */

const DEFAULT_EXPORT = "$default";

/** @param {Node} node */
function importAsStatement({ specifiers, source }) {
  const loaded = `await $import(${source.raw})`;
  const bindings = specifiers.map((/** @type {Node} */ { type, imported, local }) => {
    if (type === "ImportNamespaceSpecifier") return `const ${local.name} = ${loaded};`;
    return `const { ${imported ? imported.name : "default"}: ${local.name} } = ${loaded};`;
  });
  return bindings.join("") || `${loaded};`;
}

/**
 * What takes the place of the start of a statement, and where that ends.
 * @type {(node: Node) => [string, number]}
 */
function plainStart(node) {
  const { declaration } = node;
  if (node.type === "ImportDeclaration") return [importAsStatement(node), node.end];
  if (!node.type.startsWith("Export")) return ["", node.start];
  if (!declaration) return [";", node.end];
  const isUnnamed = node.type === "ExportDefaultDeclaration" && !declaration.id;
  return [isUnnamed ? `const ${DEFAULT_EXPORT} = ` : "", declaration.start];
}

/** @type {(text: string, file: string, isModule: boolean) => string} */
function asScript(text, file, isModule) {
  let script = isTypeScript(file) ? stripTypes(text) : text;
  if (!isModule) return script;
  for (const node of parse(script, "module").body.reverse()) {
    const [start, end] = plainStart(node);
    script = script.slice(0, node.start) + start + script.slice(node.start, end).replace(/.+/g, "") + script.slice(end);
  }
  return script.replace(/\bimport\.meta\b/g, "$$import.meta");
}

/** @param {string} file */
function importerFor(file) {
  const own = Module.createRequire(file);
  const importer = (/** @type {string} */ name) => {
    const found = own.resolve(name);
    return import(found === name ? name : pathToFileURL(found).href);
  };
  return Object.assign(importer, { meta: { url: pathToFileURL(file).href, filename: file } });
}

module.exports = { DEFAULT_EXPORT, asScript, importerFor };
