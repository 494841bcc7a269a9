#!/usr/bin/env node
// Awkward JavaScript, which must print the same with and without the recorder. It ends with a small fill.
const loud = value => (console.log("evaluating", value), value)
const a = [[1, 2], [3, 4]]
a[loud(0)][loud(1)] = loud(9)
;[a[0][0], a[1][1]] = [a[1][1], a[0][0]]
a[1][0]++
--a[1][0]
a[1][0] ||= loud(5)
;({ k: a[0][2] = 6, ...a[2] } = { z: 1 })
;(a[0][0]) = 8
for (a[0][1] of [1, 2]);
console.log(a, a[9]?.[0], a[9]?.[0][1].x, a?.[0]?.[0], a[(0, 1)][0, 1], a[9]?.push(1), typeof(a)[0])
const text = "abc"
text[0] = "x"
function strict() { "use strict"; try { text[0] = "x" } catch (error) { return error.name } }
function bare(n) {
  if (n) return
  else if (n === 0) return;
  else return(1, 2)
}
function empty() {}
function hoisted() { return inner(); function inner() { return arguments.length } }
function shadow(x) { var x; function y() { return x } var y; return y() }
const object = { n: 1, a, list: [function () { return this.length }], get loud() { return loud("getter") } }
const kinds = [class { constructor(v) { this.v = v } }]
console.log(text, strict(), bare(1), bare(0), bare(), empty(), hoisted(), shadow(4), object.list[0](), new kinds[0](3).v)
console.log("n" in object, delete object.n, delete (object["a"]), !("n" in object), `${a[0][0]}`, new (kinds[0])(2).v)
class Base { #hidden = [1]; static count = 0; static { Base.count++ } add(v) { this.#hidden[0] += v; return this.#hidden[0] } }
class Derived extends Base { constructor({ x }, ...rest) { super(); this.x = x + rest[0] } add(v) { return super.add(v) } }
console.log(new Derived({ x: 1 }, 2), new Derived({ x: 1 }, 2).add(4), Base.count, (() => ({ a: 1 }))(), (x => y => x + y)(1)(2))
outer: for (let i = 0; i < 3; i++) for (const j of [0, 1]) { if (j) continue outer; console.log(i, j) }
let k = 0
do k++; while (k < 3)
switch (k) { case 3: console.log("three"); default: console.log("fell") }
function* numbers() { try { const got = yield 1; yield got; yield* [5] } finally { console.log("closed") } }
for (const n of numbers()) { console.log(n); break }
console.log(new Set().add(1).add(2).has(2), new Map().set("a", 1).get("a"), [3, 1].sort().fill(0, 1), "abc".includes("b"))
console.log(require.main === module, process.argv.length, Object.keys(globalThis).filter(name => /fillscope/.test(name)))
try { a[7][0] = 1 } catch (error) { console.log(error.message) }
const later = async n => n ? await later(n - 1) : "late"
later(2).then(console.log)

function fill(grid, r, c) {
  if (grid[r]?.[c] !== 0) return 0
  grid[r][c] = 1
  return 1 + fill(grid, r + 1, c) + fill(grid, r - 1, c) + fill(grid, r, c + 1) + fill(grid, r, c - 1)
}
console.log(fill([[0, 0], [0, 0]], 0, 0))
process.exitCode = 3
