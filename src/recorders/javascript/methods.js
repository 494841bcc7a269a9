// Logs what the methods of arrays, sets, maps and strings have done, once they return.
"use strict";

const { types } = require("util");
const { changed, changing, get, has, meet, note, passOver, setElement } = require("./boxes");
const { now } = require("./budget");
const { Form, findEntry } = require("./entries");
const { Op } = require("./raw_log");
const { MISSING, integerCode, isObject, keyCode } = require("./texts");
const { code, memberCode, sizeOf, storedCode } = require("./values");

/**
 * @typedef {import("./entries").Entry} Entry
 * @typedef {(site: number, box: any, entry: Entry, result: any, a: any, b: any, c: any) => void} Report
 * @typedef {{arity: number, changes: boolean, reports: (Report | undefined)[] | null}} Method
 *   `reports` are by Form. With none, the box is described again.
 */

const BACK = -1;
const LONGEST_RUN = 4096; // Of elements logged one by one.
const LONGEST_SPLICE = 16;
const PROTOTYPES = [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype), Set.prototype, Map.prototype];

/** @type {(index: unknown, length: number, otherwise: number) => number} */
function clamped(index, length, otherwise) {
  if (index === undefined) return otherwise;
  const whole = typeof index === "number" ? Math.trunc(index) : NaN;
  return whole < 0 ? Math.max(length + whole, 0) : Math.min(whole, length);
}

/** @type {(site: number, box: any, entry: Entry, from: number, to: number) => void} */
function setRange(site, box, entry, from, to) {
  if (to - from <= (now.on ? LONGEST_RUN : LONGEST_SPLICE)) {
    for (let i = from; i < to; i++) setElement(site, box, entry, i);
  } else {
    changed(site, box);
  }
}

/** @type {(isBack: boolean) => Report} */
const pushed = (isBack) => (site, box, entry) => {
  const count = box.length - entry.length;
  if (count < 0 || count > (now.on ? LONGEST_RUN : LONGEST_SPLICE)) return changed(site, box);
  for (let i = 0; i < count; i++) {
    const item = box[isBack ? entry.length : count - 1 - i];
    note(Op.PUSH, site, entry.word, integerCode(isBack ? BACK : 0), storedCode(item, entry));
    entry.length++;
  }
};

/** @type {(index: number) => Report} */
const popped = (index) => (site, box, entry, item) => {
  if (box.length === entry.length) return;
  if (box.length !== entry.length - 1) return changed(site, box);
  note(Op.POP, site, entry.word, integerCode(index), code(item));
  entry.length--;
};

/** @type {Report} */
function spliced(site, box, entry, removed, start) {
  const at = clamped(start, entry.length, 0);
  const added = Array.isArray(removed) ? box.length - entry.length + removed.length : NaN;
  if (!(at >= 0 && added >= 0 && added + removed.length <= LONGEST_SPLICE)) return changed(site, box);
  for (let i = 0; i < removed.length; i++) note(Op.POP, site, entry.word, integerCode(at), code(removed[i]));
  for (let i = at; i < at + added; i++) note(Op.PUSH, site, entry.word, integerCode(i), storedCode(box[i], entry));
  entry.length = box.length;
}

/** @type {Report} */
function filled(site, box, entry, _result, _value, start, end) {
  const length = sizeOf(box, entry);
  setRange(site, box, entry, clamped(start, length, 0), clamped(end, length, length));
}

/** @type {Report} */
function copiedIn(site, box, entry, _result, items, offset = 0) {
  const isList = (Array.isArray(items) || ArrayBuffer.isView(items)) && Number.isInteger(offset);
  setRange(site, box, entry, offset, isList ? offset + /** @type {any} */ (items).length : NaN);
}

/** @type {Report} */
const wroteNumber = (site, box, entry, end, _value, offset = 0) => setRange(site, box, entry, offset, end);
/** @type {Report} */
const readNumber = (site, box, _entry, _result, offset = 0) => get(site, box, offset);
/** @type {Report} */
const indexed = (site, _box, entry, item, index) => {
  if (typeof index === "number") note(Op.GET, site, entry.word, keyCode(index), code(item));
};
/** @type {Report} */
const searched = (site, _box, entry, isFound, item) =>
  note(Op.HAS, site, entry.word, memberCode(item), integerCode(isFound ? 1 : 0));
/** @type {Report} */
const located = (site, box, entry, index, item) => searched(site, box, entry, index >= 0, item, 0, 0);
/** @type {Report} */
const hadProperty = (site, box, _entry, isFound, key) => has(site, box, key, isFound);
/** @type {Report} */
const lookedUp = (site, _box, entry, value, key) => note(Op.GET, site, entry.word, memberCode(key), code(value));
/** @type {Report} */
const stored = (site, _box, entry, _result, key, value) => {
  const keyWord = isObject(key) ? storedCode(key, entry) : memberCode(key);
  note(Op.SET, site, entry.word, keyWord, storedCode(entry.form === Form.SET || value, entry));
};
/** @type {Report} */
const deleted = (site, box, entry, wasThere, key) => {
  if (wasThere) note(Op.DELETE, site, entry.word, memberCode(key), MISSING);
  else if (now.on) searched(site, box, entry, false, key, 0, 0);
};

/** @type {(arity: number, changes: boolean, reports: Record<string, Report>) => Method} */
const method = (arity, changes, reports) => ({ arity, changes, reports: Object.keys(Form).map((key) => reports[key]) });
/** @type {Method} */
const REARRANGES = { arity: 0, changes: true, reports: null };
const WRITES_NUMBER = method(2, true, { TYPED: wroteNumber });
const READS_NUMBER = method(1, false, { TYPED: readNumber });

const METHODS = new Map(Object.entries({
  push: method(0, true, { ARRAY: pushed(true) }),
  unshift: method(0, true, { ARRAY: pushed(false) }),
  pop: method(0, true, { ARRAY: popped(BACK) }),
  shift: method(0, true, { ARRAY: popped(0) }),
  splice: method(1, true, { ARRAY: spliced }),
  fill: method(3, true, { ARRAY: filled, TYPED: filled }),
  set: method(2, true, { TYPED: copiedIn, MAP: stored }),
  add: method(1, true, { SET: stored }),
  delete: method(1, true, { SET: deleted, MAP: deleted }),
  sort: REARRANGES, reverse: REARRANGES, copyWithin: REARRANGES, clear: REARRANGES, write: REARRANGES,
  get: method(1, false, { MAP: lookedUp }),
  has: method(1, false, { SET: searched, MAP: searched }),
  includes: method(1, false, { ARRAY: searched, TYPED: searched }),
  indexOf: method(1, false, { ARRAY: located, TYPED: located }),
  hasOwnProperty: method(1, false, { RECORD: hadProperty }),
  at: method(1, false, { ARRAY: indexed, TYPED: indexed }),
  charAt: method(1, false, {}),
}));

/** @type {(name: string, argumentCount: number) => Method | undefined} */
function methodNamed(name, argumentCount) {
  const number = /^(read|write|set)(Big)?(U?[Ii]nt|Float|Double)\d*([LB]E)?$/.exec(name);
  if (number) return number[1] === "read" ? READS_NUMBER : number[1] === "write" ? WRITES_NUMBER : REARRANGES;
  return name === "fill" && argumentCount < 2 ? REARRANGES : METHODS.get(name);
}

/** @type {{name: string, method: Method, isSuper: boolean}[]} */
const calls = []; // By site.

/**
 * Whether a subclass has its own method of this name, which logs for itself.
 * @type {(box: any, entry: Entry, name: string) => boolean}
 */
function isOverridden(box, entry, name) {
  return entry.form !== Form.TYPED && box[name] !== (PROTOTYPES[entry.form] || Object.prototype)[name];
}

/** @type {(site: number, box: any, result: any, a?: any, b?: any, c?: any) => void} */
function called(site, box, result, a, b, c) {
  const { name, method: { changes, reports }, isSuper } = calls[site];
  if (typeof box === "string") {
    const isIndexed = (name === "at" || name === "charAt") && typeof a === "number";
    if (isIndexed) note(Op.GET, site, code(box), keyCode(a), code(result || undefined));
  } else if (!now.on && isObject(box) && !findEntry(box) && !ArrayBuffer.isView(box)) {
    passOver(site, box);
  } else if (!reports) {
    if (isContainer(box)) changed(site, box);
  } else if (isContainer(box) || name === "hasOwnProperty") {
    const entry = changes ? changing(site, box) : meet(box);
    const report = entry && reports[entry.form];
    if (entry && report && (isSuper || !isOverridden(box, entry, name))) report(site, box, entry, result, a, b, c);
  }
}

/** @type {(box: unknown) => boolean} */
const isContainer = (box) =>
  Array.isArray(box) || (isObject(box) && (ArrayBuffer.isView(box) || types.isSet(box) || types.isMap(box)));

module.exports = { REARRANGES, calls, methodNamed, called, isContainer, isOverridden };
