// Node's `console`, as it prints to a pipe.
"use strict";

const { format, getStringWidth, inspect } = require("inspect");
const { process } = require("./process");

let indent = "";
/** @type {Map<string, number>} */
const counts = new Map();
/** @type {Map<string, number>} */
const starts = new Map();

/** @type {(stream: any) => (...values: unknown[]) => void} */
const printer = (stream) => (...values) => {
  const text = format(...values);
  stream.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
};
const [log, error] = [process.stdout, process.stderr].map(printer);

/** @param {any} value */
function cellText(value) {
  const isWide = Object(value) === value && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isWide ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/** @type {(data: any, wanted?: string[]) => void} */
function table(data, wanted) {
  if (Object(data) !== data) return log(data);
  const isCollection = data instanceof Map || data instanceof Set;
  /** @type {[string, any][]} */
  const rows = Object.entries(isCollection ? [...data] : data).map(([index, row]) => {
    if (data instanceof Map) return [index, { Key: row[0], Values: row[1] }];
    return [index, isCollection || Object(row) !== row ? { Values: row } : row];
  });
  const names = wanted ?? Object.keys(Object.assign({}, ...rows.map(([, row]) => row)));
  const lines = [
    [isCollection ? "(iteration index)" : "(index)", ...names],
    ...rows.map(([index, row]) => [index, ...names.map((name) => (name in row ? cellText(row[name]) : ""))]),
  ];
  const widths = lines[0].map((_, at) => lines.reduce((most, line) => Math.max(most, getStringWidth(line[at])), 0));
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [heading, ...body] = lines.map((line) =>
    `│ ${line.map((cell, at) => cell + " ".repeat(widths[at] - getStringWidth(cell))).join(" │ ")} │`);
  log([rule("┌┬┐"), heading, rule("├┼┤"), ...body, rule("└┴┘")].join("\n"));
}

/** @param {unknown[]} values */
function group(...values) {
  if (values.length > 0) log(...values);
  indent += "  ";
}

/** @type {(label?: string, ...values: unknown[]) => void} */
function timeLog(label = "default", ...values) {
  const start = starts.get(label);
  if (start !== undefined) log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...values);
}

module.exports = {
  log, info: log, debug: log, error, warn: error, table, group, groupCollapsed: group, timeLog,
  groupEnd: () => void (indent = indent.slice(2)),
  /** @type {(value: unknown, options?: object) => void} */
  dir: (value, options) => log(inspect(value, { customInspect: false, ...options })),
  /** @type {(holds: unknown, first?: unknown, ...values: unknown[]) => void} */
  assert(holds, first, ...values) {
    if (!holds) error(first === undefined ? "Assertion failed" : `Assertion failed: ${first}`, ...values);
  },
  /** @param {unknown[]} values */
  trace: (...values) => error(String(new Error(format(...values)).stack).replace("Error", "Trace")),
  count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  countReset: (label = "default") => void counts.delete(label),
  time: (label = "default") => void starts.set(label, performance.now()),
  timeEnd(label = "default") {
    timeLog(label);
    starts.delete(label);
  },
  clear() {},
};
