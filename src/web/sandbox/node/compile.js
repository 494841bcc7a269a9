// Makes functions of files' texts, and reports a syntax error with its line, as node does.
"use strict";

const { EXPORT, IMPORT, META, parse, withoutImports } = require("./es_modules");
const { labelFor } = require("./stacks");

const SCRIPT_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
const evaluate = eval;

/** @type {(header: string, body: string, file: string) => Function} */
const evaluated = (header, body, file) =>
  evaluate(`${header}${body.replace(/^#!/, "//")}\n})${labelFor(file, header.length)}`);

/**
 * A browser says what is wrong, but not where. Its words are the nearer to node's, unless they are about our wrapper.
 * @type {(error: any, text: string, file: string, isModule: boolean) => unknown}
 */
function located(error, text, file, isModule) {
  if (!(error instanceof SyntaxError)) return error;
  let [line, { message }] = [0, error];
  try {
    parse(text, isModule);
  } catch (/** @type {any} */ found) {
    line = found.loc?.line ?? 0;
    if (found.pos >= text.trimEnd().length) message = "Unexpected end of input";
    else if (isModule || text[found.pos] === "}") message = found.message.replace(/ \(\d+:\d+\)$/, "");
  }
  const stack = `${file}:${line}\n${text.split("\n")[line - 1] ?? ""}\n\nSyntaxError: ${message}`;
  return Object.defineProperty(new SyntaxError(message), "stack", { value: stack, writable: true });
}

/**
 * `importer` serves its `import()`.
 * @type {(text: string, names: string[], file: string, importer?: Function) => Function}
 */
function compileScript(text, names, file, importer = undefined) {
  try {
    const body = /\bimport\s*\(/.test(text) ? withoutImports(text, false).body : text;
    return evaluated(`(${IMPORT} => function (${names}) {`, body, file)(importer);
  } catch (error) {
    throw located(error, text, file, false);
  }
}

/**
 * The function takes an importer, `import.meta` and a way to export.
 * @type {(text: string, file: string) => Function}
 */
function compileModule(text, file) {
  try {
    const { prologue, body } = withoutImports(text, true);
    return evaluated(`(async function (${[IMPORT, META, EXPORT]}) {"use strict";${prologue}`, body, file);
  } catch (error) {
    throw located(error, text, file, true);
  }
}

/** @param {string} text */
function parsesAsModule(text) {
  try {
    return Boolean(parse(text, true));
  } catch (_error) {
    return false;
  }
}

/**
 * What `node --check` says of its input.
 * @type {(text: string, isModule: boolean) => {status: number, stderr: string}}
 */
function check(text, isModule) {
  try {
    if (isModule) compileModule(text, "[stdin]");
    else compileScript(text, SCRIPT_NAMES, "[stdin]");
    return { status: 0, stderr: "" };
  } catch (/** @type {any} */ error) {
    return { status: 1, stderr: error.stack };
  }
}

module.exports = { SCRIPT_NAMES, compileScript, compileModule, parsesAsModule, check };
