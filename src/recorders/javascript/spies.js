// Stand-ins for arrays, sets and maps while one of their methods is called.
"use strict";

const { types } = require("util");
const { Op, write } = require("./log");
const { MISSING, code, describe } = require("./values");

const BACK = 0;
const FRONT = 1;

/** @type {(op: number, site: number, box: any, key: any, word: number) => void} */
function note(op, site, box, key, word) {
  write(4, op | (site << 8), code(box), code(key), word);
}

/** @typedef {(site: number, box: any, args: any[], result: any) => void} Report */

/** @type {Report} */
const changed = (_site, box) => describe(box);
/** @type {Report} */
const searched = (site, box, args, found) => note(Op.HAS, site, box, args[0], code(Number(found)));
/** @type {Report} */
const deleted = (site, box, args) => note(Op.DELETE, site, box, args[0], MISSING);
/** @type {(end: number) => Report} */
const pushed = (end) => (site, box, args) => {
  for (const item of end === BACK ? args : args.reverse()) note(Op.PUSH, site, box, end, code(item));
};
/** @type {(end: number) => Report} */
const popped = (end) => (site, box, _args, item) => note(Op.POP, site, box, end, code(item));

/** @type {Record<string, Report>} */
const ARRAY_REPORTS = {
  push: pushed(BACK), unshift: pushed(FRONT), pop: popped(BACK), shift: popped(FRONT), includes: searched,
  indexOf: (site, box, args, index) => searched(site, box, args, index >= 0),
  fill: changed, splice: changed, sort: changed, reverse: changed, copyWithin: changed,
};
/** @type {Record<string, Report>} */
const TYPED_ARRAY_REPORTS = { fill: changed, set: changed };
/** @type {Record<string, Report>} */
const SET_REPORTS = {
  add: (site, box, args) => note(Op.SET, site, box, args[0], code(true)),
  has: searched, delete: deleted, clear: changed,
};
/** @type {Record<string, Report>} */
const MAP_REPORTS = {
  set: (site, box, args) => note(Op.SET, site, box, args[0], code(args[1])),
  get: (site, box, args, value) => note(Op.GET, site, box, args[0], code(value)),
  has: searched, delete: deleted, clear: changed,
};

const METHODS = new Set([ARRAY_REPORTS, SET_REPORTS, MAP_REPORTS].flatMap(Object.keys));

/** @param {any} box */
function reportsFor(box) {
  if (typeof box !== "object" || box === null || types.isProxy(box)) return undefined;
  const prototype = Object.getPrototypeOf(box);
  if (prototype === Array.prototype) return ARRAY_REPORTS;
  if (prototype === Set.prototype) return SET_REPORTS;
  if (prototype === Map.prototype) return MAP_REPORTS;
  return types.isTypedArray(box) ? TYPED_ARRAY_REPORTS : undefined;
}

/**
 * A spy on one method of a standard container. Anything else is returned as it is, so its methods add no frame.
 * @type {(site: number, name: string, box: any) => any}
 */
function via(site, name, box) {
  const reports = reportsFor(box);
  const report = reports && reports[name];
  if (!report) return box;
  /** @type {Record<string, Function>} */
  const spy = {};
  spy[name] = (/** @type {any[]} */ ...args) => {
    code(box); // Before the change, so that the old contents are known.
    const result = box[name](...args);
    report(site, box, args, result);
    return result;
  };
  return spy;
}

module.exports = { METHODS, note, via };
