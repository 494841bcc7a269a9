// Turns the program's values into one word each, describing an object the first time it is seen.
// Nothing here may run the program's own code, such as a getter, a toString or a proxy's trap.
"use strict";

const { types } = require("util");
const { Op, writeText, writeWords } = require("./log");

const INTEGER = 1; // The two low bits of a word; an object has 0.
const TEXT = 3;
const Kind = Object.freeze({ LIST: 0, SET: 1, DICT: 2, RECORD: 3 });
const STRING = 0;
const WORD = 1;
const MISSING = TEXT; // Text number 0: what a failed lookup gives.
const INTEGER_LIMIT = 1 << 29;
const LONGEST_TEXT = 5000; // A string may be a row of the widest board.
const LONGEST_LIST = 1 << 26;

/** @type {WeakMap<object, number>} */
const known = new WeakMap();
/** @type {Map<string, number>[]} */
const texts = [new Map(), new Map()];
let objectCount = 0;
let textCount = 0;

/** @param {string} text */
function textCode(text, kind = STRING) {
  let word = texts[kind].get(text);
  if (word === undefined) {
    writeText(Op.TEXT, kind, ++textCount, text.slice(0, LONGEST_TEXT));
    word = (textCount << 2) | TEXT;
    texts[kind].set(text, word);
  }
  return word;
}

/**
 * The word for a value. New objects are described at once, or else added to `pending`.
 * @param {any} value
 * @param {object[]} [pending]
 * @returns {number}
 */
function code(value, pending) {
  switch (typeof value) {
    case "number":
      if (Number.isInteger(value) && Math.abs(value) < INTEGER_LIMIT) return (value << 2) | INTEGER;
      return textCode(String(value), WORD);
    case "string": return textCode(value);
    case "undefined": return MISSING;
    case "function": return textCode("<function>", WORD);
    case "object": return value === null ? textCode("null", WORD) : known.get(value) || newCode(value, pending);
    default: return textCode(String(value), WORD);
  }
}

/**
 * @param {object} value
 * @param {object[]} [pending]
 */
function newCode(value, pending) {
  const word = ++objectCount << 2;
  known.set(value, word);
  if (pending) pending.push(value);
  else describe(value);
  return word;
}

/**
 * The word for a property key: "3" and 3 are the same key.
 * @param {any} key
 */
function keyCode(key) {
  if (typeof key === "string" && /^-?\d{1,8}$/.test(key)) return code(Number(key));
  const isPoint = Array.isArray(key) && key.length === 2 && key.every(Number.isInteger);
  return code(isPoint ? key.join() : key);
}

/**
 * Logs an object's contents, and those of every new object in it. A loop, since stack is scarce.
 * @param {object} root
 */
function describe(root) {
  const pending = [root];
  const records = [];
  for (let value = pending.pop(); value; value = pending.pop()) {
    const words = [code(value)];
    records.push({ kind: addContents(value, words, pending), words });
  }
  for (const { kind, words } of records.reverse()) writeWords(Op.OBJECT, kind, words);
}

/**
 * @param {any} value
 * @param {number[]} words
 * @param {object[]} pending
 * @returns {number} the object's kind
 */
function addContents(value, words, pending) {
  if (types.isProxy(value) || value === globalThis || value === process) return Kind.RECORD;
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const length = value.length <= LONGEST_LIST ? value.length : 0;
    for (let i = 0; i < length; i++) words.push(code(value[i], pending));
    return Kind.LIST;
  }
  if (types.isSet(value)) {
    Set.prototype.forEach.call(value, (item) => words.push(code(item, pending)));
    return Kind.SET;
  }
  if (types.isMap(value)) {
    Map.prototype.forEach.call(value, (item, key) => words.push(code(key, pending), code(item, pending)));
    return Kind.DICT;
  }
  for (const key of Object.keys(value)) {
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (property && "value" in property) words.push(keyCode(key), code(property.value, pending));
  }
  return Kind.RECORD;
}

module.exports = { MISSING, code, keyCode, textCode, describe };
