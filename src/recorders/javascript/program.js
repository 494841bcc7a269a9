// Makes the program ready for node to run, or ends the log with the reason why it will not be.
"use strict";

const { readFileSync } = require("fs");
const path = require("path");
const { chargeTo } = require("./budget");
const { driver } = require("./call");
const { followEndings } = require("./endings");
const { File, programPath } = require("./files");
const { routines } = require("./frames");
const { installHooks } = require("./hooks");
const { followModules, followScripts, withoutMark } = require("./loading");
const { Finish, request, stop } = require("./raw_log");
const { canStripTypes, isTypeScript, stripTypes, typeScriptRefusal } = require("./parser");
const refusals = require("./refusals");
const { rewrite } = require("./rewrite");
const { followStreams } = require("./streams");
const { disguiseFunctions, disguiseStacks } = require("./traces");

/** Whether node takes the program for an ES module whatever is in it. */
function isDeclaredModule() {
  if (/\.[cm][jt]s$/.test(programPath)) return /\.m[jt]s$/.test(programPath);
  for (let folder = programPath; folder !== path.dirname(folder);) {
    folder = path.dirname(folder);
    try {
      return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")).type === "module";
    } catch (_absent) {
      continue;
    }
  }
  return false;
}

/** @type {(source: string, error: any) => never} */
function stopUnparsed(source, error) {
  const [message] = String(error.message).split("\n");
  if (error.code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") {
    stop(Finish.REFUSED, `it is TypeScript that node cannot run (${message}); compile it, and record the result`);
  }
  if (error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX") {
    stop(Finish.BAD_SYNTAX, message, { file: 0, line: Number((/^.*:(\d+)\n/.exec(error.stack) || [0, 0])[1]) });
  }
  refusals.stopIfNodeRejects(isTypeScript(programPath) ? stripTypes(source) : source, error.sourceType === "module");
  return refusals.refuseAsOurFault(message);
}

function readProgram() {
  if (/\.[jt]sx$/.test(programPath)) refusals.refuseAsJsx();
  if (isTypeScript(programPath) && !canStripTypes()) stop(Finish.REFUSED, typeScriptRefusal());
  const source = request.source || withoutMark(readFileSync(programPath, "utf8"));
  try {
    return new File(programPath, source, isDeclaredModule());
  } catch (error) {
    return stopUnparsed(source, error);
  }
}

/** @param {File} file */
function rewriteProgram(file) {
  let epilogue = "";
  try {
    if (request.call) epilogue = driver(request.call, file.tree);
  } catch (/** @type {any} */ error) {
    stop(Finish.BAD_CALL, error.message.replace(/ \(\d+:\d+\)$/, ""));
  }
  try {
    file.runAs(rewrite(file, request.call && file.isModule ? "import.meta.main&&=false;" : "", epilogue));
  } catch (/** @type {any} */ error) {
    refusals.refuseAsOurFault(error.message);
  }
}

function startRecording() {
  const file = readProgram();
  file.declare();
  if (!file.isModule && isDeclaredModule()) refusals.stopIfNodeRejects(file.script, true);
  refusals.refuseIfNeedsRunner(file);
  rewriteProgram(file);
  if (request.may_decline && !request.call && refusals.onlyDefines(file)) {
    refusals.refuseIfOnlyForPage(file);
    stop(Finish.ONLY_DEFINES, "");
  }
  chargeTo(routines[0].account);
  installHooks();
  followScripts();
  if (file.importsModules) followModules();
  followStreams();
  followEndings();
  disguiseStacks();
  disguiseFunctions();
}

module.exports = { startRecording };
