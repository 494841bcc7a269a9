// The program's own files: which they are, and each one's source beside the text that node runs.
"use strict";

const { realpathSync } = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");
const { Edits } = require("./edits");
const { ownTexts } = require("./entries");
const { Op, request, writeText } = require("./raw_log");
const { isTypeScript, parse, parseEither, stripTypes } = require("./parser");
const { resolveNames } = require("./scopes");
const syntax = require("./syntax");
const { textCode } = require("./texts");

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

const programPath = realpathSync(request.program);
const ownFolders = [path.dirname(programPath), realpathSync(".")];
/** @type {Set<string>} */
const relativeImports = new Set(); // Of the own files, without extensions.
/** @type {File[]} */
const files = [];

/** @type {(text: string) => number[]} */
const lineStarts = (text) => [0, ...[...text.matchAll(LINE_BREAK)].map((end) => (end.index || 0) + end[0].length)];

/** @type {(name: string) => string} */
const stem = (name) => name.replace(/([\\/]index)?\.[cm]?[jt]s$/, "");

class File {
  /**
   * Throws if it does not parse.
   * @param {string} filePath
   * @param {string} source
   * @param {boolean} expectsModule
   */
  constructor(filePath, source, expectsModule) {
    this.path = filePath;
    this.url = pathToFileURL(filePath).href;
    this.source = source;
    this.script = isTypeScript(filePath) ? stripTypes(source) : source;
    this.tree = parseEither(this.script, expectsModule);
    this.isModule = this.tree.sourceType === "module";
    this.freeNames = resolveNames(this.tree);
    this.edits = new Edits(this.script);
    this.text = this.script;
    this.sourceLines = lineStarts(source);
    this.textLines = this.sourceLines;
    this.number = files.length;
    /** @type {string[]} */
    this.imports = [];
    this.importsModules = this.isModule;
    syntax.walk(this.tree, (node) => {
      const name = node.source ? node.source.value : node.type === "CallExpression" && syntax.requiredName(node);
      if (typeof name === "string") this.imports.push(name);
      if (node.type === "ImportExpression") this.importsModules = true;
    });
  }

  declare() {
    const name = path.relative(ownFolders[0], this.path);
    writeText(Op.FILE, this.number, textCode(name), this.source.replace(/\r\n?/g, "\n"));
    files.push(this);
    for (const each of this.imports.filter((it) => it.startsWith("."))) {
      relativeImports.add(stem(path.resolve(path.dirname(this.path), each)));
    }
  }

  /**
   * Throws if our rewriting has broken it.
   * @param {string} text
   */
  runAs(text) {
    parse(text, this.tree.sourceType);
    this.text = text;
    this.textLines = lineStarts(text);
    ownTexts.push(text);
  }

  /**
   * The offset in the source of a place in the text. Lines and columns count from 1.
   * @type {(line: number, column: number) => number}
   */
  offsetOf(line, column) {
    return this.edits.origin(this.textLines[line - 1] + column - 1);
  }

  /** @param {number} offset in the source */
  placeOf(offset) {
    const line = this.sourceLines.filter((start) => start <= offset).length;
    return { line, column: offset - this.sourceLines[line - 1] + 1 };
  }

  /** @param {number} line */
  sourceLine(line) {
    return this.source.slice(this.sourceLines[line - 1], this.sourceLines[line]).replace(LINE_BREAK, "");
  }
}

/** @param {string} filePath */
function isOwn(filePath) {
  if (filePath.startsWith(__dirname + path.sep)) return false;
  const isInside = (/** @type {string} */ folder) => filePath.startsWith(path.join(folder, path.sep));
  const isInstalled = path.relative(ownFolders[0], filePath).split(path.sep).includes("node_modules");
  return !isInstalled && (ownFolders.some(isInside) || relativeImports.has(stem(filePath)));
}

/**
 * The file that a stack trace calls by this name.
 * @type {(name: string) => File | undefined}
 */
const fileNamed = (name) => files.find((file) => file.path === name || file.url === name.replace(/[?#].*/, ""));

module.exports = { File, programPath, files, isOwn, fileNamed };
