// The words for values that are not objects. Nothing here may run the program's own code.
"use strict";

const { types } = require("util");
const { now, surcharge } = require("./budget");
const { Op, writeText } = require("./raw_log");

const INTEGER = 1; // The two low bits of a word; an object has 0.
const TEXT = 3;
const MISSING = TEXT; // Text number 0.
const INTEGER_LIMIT = 1 << 29;
const LONGEST_ROW = 5000; // A string may be a row of the widest board,
const LONGEST_BOARD = 1 << 20; // or, in a fill, all of a board.
const LONGEST_SHOWN = 256;
const RECENT_LONG_TEXTS = 4;

const sourceOf = Function.prototype.call.bind(Function.prototype.toString);

/** @type {Map<string, number>} */
const strings = new Map();
/** @type {Map<string, number>} */
const bareWords = new Map();
/** @type {{text: string, word: number, isWhole: boolean}[]} */
const longTexts = [];
let textCount = 0;

/** @type {(text: string, isBare: boolean) => number} */
function declare(text, isBare) {
  writeText(Op.TEXT, Number(isBare), textCount + 1, text);
  return (++textCount << 2) | TEXT;
}

/** @type {(text: string, isBare?: boolean) => number} */
function textCode(text, isBare = false) {
  const known = isBare ? bareWords : strings;
  let word = known.get(text);
  if (word === undefined) {
    surcharge(text.length > LONGEST_ROW ? text.length >> 2 : 0);
    word = declare(text.slice(0, LONGEST_ROW), isBare);
    known.set(text, word);
  }
  return word;
}

/**
 * Long strings are not kept, since a program may make a new one at each turn.
 * @param {string} text
 */
function longTextCode(text) {
  const recent = longTexts.find((each) => each.text === text && (each.isWhole || !now.inFill));
  if (recent) return recent.word;
  surcharge(text.length >> 6);
  const word = declare(text.slice(0, now.inFill ? LONGEST_BOARD : LONGEST_SHOWN), false);
  if (longTexts.unshift({ text, word, isWhole: now.inFill }) > RECENT_LONG_TEXTS) longTexts.pop();
  return word;
}

/** @type {(object: object, key: PropertyKey) => any} */
function ownValue(object, key) {
  const property = types.isProxy(object) ? undefined : Object.getOwnPropertyDescriptor(object, key);
  return property && property.value;
}

/** @param {Function} value */
function functionName(value) {
  const name = ownValue(value, "name");
  return typeof name === "string" ? name : "";
}

/** @param {Function} value */
function functionText(value) {
  const name = functionName(value);
  if (/^class\b/.test(sourceOf(value))) return `[class ${name || "(anonymous)"}]`;
  return name ? `[Function: ${name}]` : "[Function (anonymous)]";
}

/** @type {(value: number) => number} */
const integerCode = (value) => (value << 2) | INTEGER;

/** @type {(value: any) => boolean} */
const isSmallInteger = (value) => Number.isInteger(value) && Math.abs(value) < INTEGER_LIMIT;

/** @type {(value: any) => number} */
function primitiveCode(value) {
  switch (typeof value) {
    case "number": return isSmallInteger(value) ? integerCode(value) : textCode(String(value), true);
    case "string": return value.length > LONGEST_ROW ? longTextCode(value) : textCode(value);
    case "undefined": return MISSING;
    case "function": return textCode(functionText(value), true);
    case "bigint":
      if (BigInt.asIntN(1024, value) === value) return textCode(`${value}n`, true);
      return textCode("[a BigInt of over 300 digits]", true); // Printing it would take longer than making it.
    default: return textCode(String(value), true);
  }
}

/** @type {(value: unknown) => value is object} */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * The property that `key` selects, or undefined if only the program's own code could tell.
 * @type {(key: any) => string | number | undefined}
 */
function propertyKey(key) {
  if (typeof key === "string" || typeof key === "number") return key;
  if (typeof key === "symbol" || typeof key === "function") return undefined;
  if (!isObject(key)) return String(key);
  const isPlainList = !types.isProxy(key) && Object.getPrototypeOf(key) === Array.prototype && Array.isArray(key);
  return isPlainList && key.every((item) => Object(item) !== item) ? key.join() : undefined;
}

/**
 * The word for a property: "3" and 3 are the same one.
 * @param {string | number} key
 */
function keyCode(key) {
  const number = Number(key);
  const isIndex = isSmallInteger(number) && (key === number || key === String(number));
  return isIndex ? integerCode(number) : textCode(String(key));
}

module.exports = {
  MISSING, sourceOf, textCode, integerCode, primitiveCode, keyCode, propertyKey, isObject, ownValue, functionName,
};
