// Node's `assert`, with shorter messages.
"use strict";

const { inspect } = require("inspect");
const { areAlike } = require("./util");

class AssertionError extends Error {
  get name() { return "AssertionError"; }
  get code() { return "ERR_ASSERTION"; }
}

/** @type {(message?: unknown) => never} */
function fail(message = "Failed") {
  throw message instanceof Error ? message : new AssertionError(String(message));
}

/** @type {(value: unknown, message?: unknown) => void} */
function ok(value, message) {
  if (!value) fail(message ?? "The expression evaluated to a falsy value");
}

/** @typedef {(actual: any, expected: any) => boolean} Test */

/** @type {(test: Test, wanted: boolean, words: string) => Function} */
const comparing = (test, wanted, words) =>
  (/** @type {unknown} */ actual, /** @type {unknown} */ expected, /** @type {unknown} */ message) => {
    if (test(actual, expected) === wanted) return;
    fail(message ?? `Expected values ${wanted ? "" : "not "}to ${words}:\n${inspect(actual)}\n${inspect(expected)}`);
  };

/** @type {(error: any, expected: any) => boolean} */
function fits(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === "function") {
    return expected === Error || expected.prototype instanceof Error ? error instanceof expected : expected(error);
  }
  return Object(expected) !== expected || Object.entries(expected).every(([key, value]) =>
    (value instanceof RegExp ? value.test(error[key]) : areAlike(error[key], value, true)));
}

/** @type {(work: Function, expected?: unknown, message?: unknown) => void} */
function throws(work, expected, message) {
  try {
    work();
  } catch (error) {
    if (fits(error, expected)) return;
    throw error;
  }
  fail(message ?? "Missing expected exception.");
}

/** @param {boolean} isStrict */
function assertions(isStrict) {
  /** @type {[string, string, Test, string][]} */
  const pairs = [
    // eslint-disable-next-line eqeqeq
    ["equal", "notEqual", (a, b) => Object.is(a, b) || (!isStrict && a == b), "be equal"],
    ["strictEqual", "notStrictEqual", Object.is, "be strictly equal"],
    ["deepEqual", "notDeepEqual", (a, b) => areAlike(a, b, isStrict), "be deep-equal"],
    ["deepStrictEqual", "notDeepStrictEqual", (a, b) => areAlike(a, b, true), "be strictly deep-equal"],
    ["match", "doesNotMatch", (text, pattern) => pattern.test(text), "match"],
  ];
  return Object.assign(ok.bind(null), {
    ok, fail, throws, AssertionError, doesNotThrow: (/** @type {Function} */ work) => void work(),
  }, ...pairs.map(([name, opposite, test, words]) =>
    ({ [name]: comparing(test, true, words), [opposite]: comparing(test, false, words) })));
}

module.exports = Object.assign(assertions(false), { strict: assertions(true) });
