// Node's `util`. Its own code, as a package, does the formatting.
"use strict";

const { format, formatWithOptions, inspect, stripVTControlCharacters } = require("inspect");

/** @type {WeakSet<object>} */
const proxies = new WeakSet();

/** Nothing else can tell a proxy, and the recorder must not run its traps. */
function followProxies() {
  const { revocable } = Proxy;
  const noted = (/** @type {object} */ proxy) => (proxies.add(proxy), proxy);
  Proxy.revocable = (target, handler) => {
    const made = revocable(target, handler);
    noted(made.proxy);
    return made;
  };
  globalThis.Proxy = new Proxy(Proxy, { construct: (target, given) => noted(Reflect.construct(target, given)) });
}

/** @type {(Kind: Function) => (value: any) => boolean} */
const isA = (Kind) => (value) => !proxies.has(value) && value instanceof Kind;

/** @type {(Kind: Function) => (value: any) => boolean} */
function isCollection(Kind) {
  const [inherits, { has }] = [isA(Kind), Kind.prototype];
  return (value) => {
    try {
      return inherits(value) && typeof has.call(value) === "boolean";
    } catch (_imitation) {
      return false;
    }
  };
}

const types = {
  isProxy: (/** @type {any} */ value) => proxies.has(value),
  isMap: isCollection(Map),
  isSet: isCollection(Set),
  isDate: isA(Date),
  isRegExp: isA(RegExp),
  isPromise: isA(Promise),
  isNativeError: isA(Error),
  isTypedArray: (/** @type {unknown} */ value) => ArrayBuffer.isView(value) && !(value instanceof DataView),
  isModuleNamespaceObject: (/** @type {object} */ value) =>
    Object.getOwnPropertyDescriptor(value, Symbol.toStringTag)?.value === "Module",
};

/** @type {(a: any, b: any, isStrict: boolean, above?: [unknown, unknown][]) => boolean} */
function areAlike(a, b, isStrict, above = []) {
  // eslint-disable-next-line eqeqeq
  if (Object(a) !== a || Object(b) !== b || a === b) return Object.is(a, b) || (!isStrict && a == b);
  if (above.some(([left, right]) => left === a && right === b)) return true;
  if (typeof a === "function" || Array.isArray(a) !== Array.isArray(b) || a.length !== b.length) return false;
  if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  /** @type {(left: unknown, right: unknown) => boolean} */
  const same = (left, right) => areAlike(left, right, isStrict, [...above, [a, b]]);
  if (a instanceof Date && Number(a) !== Number(b)) return false;
  if ((a instanceof RegExp || a instanceof Error) && String(a) !== String(b)) return false;
  if (a instanceof Set || a instanceof Map) {
    if (a.size !== b.size) return false;
    const unmatched = [...b];
    for (const item of a) {
      const at = unmatched.findIndex((other) => same(item, other));
      if (at < 0) return false;
      unmatched.splice(at, 1);
    }
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
}

const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

/** @type {(work: any) => Function} */
const promisify = (work) => work[PROMISIFIED] ?? ((/** @type {unknown[]} */ ...given) =>
  new Promise((resolve, reject) =>
    work(...given, (/** @type {unknown} */ error, /** @type {unknown} */ value) =>
      (error ? reject(error) : resolve(value)))));

const util = {
  format, formatWithOptions, inspect, stripVTControlCharacters, types, TextEncoder, TextDecoder,
  promisify: Object.assign(promisify, { custom: PROMISIFIED }),
  /** @type {(a: unknown, b: unknown) => boolean} */
  isDeepStrictEqual: (a, b) => areAlike(a, b, true),
  /** @type {(Kind: Function, Base: Function) => void} */
  inherits: (Kind, Base) => Object.setPrototypeOf(Kind.prototype, Base.prototype),
};

module.exports = { util, areAlike, followProxies };
