// Every way of reading, writing and leaving, with the order of evaluation and the program's own hooks on show.
const seen = [];
const say = (value) => (seen.push(String(value)), value);
const show = (...values) => console.log(...values, seen.splice(0).join());

const key = { toString: () => say("key") };
const watched = new Proxy({ key: 1 }, {
  get: (target, name) => (say("get"), target[name]),
  set: (target, name, value) => (say("set"), Reflect.set(target, name, value)),
  has: (target, name) => (say("has"), name in target),
  ownKeys: (target) => (say("keys"), Reflect.ownKeys(target)),
  getPrototypeOf: () => (say("prototype"), null),
  getOwnPropertyDescriptor: (target, name) => (say("descriptor"), Reflect.getOwnPropertyDescriptor(target, name)),
});
watched[key] = 2;
show(watched["key"], "key" in watched, watched.key++);
const guarded = { get x() { return say(1); }, set x(value) { say(value); } };
guarded["x"] += 2;
guarded.x ??= 5;
show(guarded["x"]);
let list = [1, 2, 3];
const first = list;
list[(list = [7, 8, 9], 0)] = list[1];
show(first, list);

const frozen = Object.freeze([1, 2]);
frozen[0] = 5;
frozen[2] = 5;
const none = null;
show(frozen, none?.[say(1)].x.push(say(2)), none?.a.b[0], none?.pop().x, delete none?.[0], first?.pop().toFixed(1));

const named = () => {};
let later;
later = function () {};
const table = {};
table.entry = () => {};
function giver() { return () => {}; }
show(named.name, later.name, table.entry.name, giver().name, [class {}][0].name, String(giver), giver.length);

let serial = 0;
class Cell {
  id = serial++;
  #marks = [];
  static all = [];
  static { for (const n of [1, 2]) Cell.all.push(new Cell(n)); }
  constructor(size = first[0]++, { [say("deep")]: deep = list.pop() } = {}) { this.size = size + deep; }
  get #count() { return say(this.#marks.length); }
  set #count(value) { say(value); }
  mark() { this.#marks.push(1); this.#count++; return #marks in this; }
}
show(Cell.all, new Cell().mark(), Reflect.ownKeys(Cell.all[0]), serial);

class Bounded extends Array {
  push(...items) { return super.push(...items.filter((n) => n > 0)); }
  forEach(work) { work("one", "two", "three", "four"); }
}
const bounded = new Bounded();
bounded.push(...[1, -1, 2]);
bounded.forEach((...all) => say(all));
first.forEach(function (item, index, all) { say([this.tag, item, index, all === first, arguments.length]); }, { tag: 1 });
show(bounded);

function leave(how) {
  outer: for (let i = 0; ; i++) {
    let how2 = how;
    try {
      for (const how of [how2]) {
        if (how === "continue" && i < 2) continue outer;
        if (how === "throw") throw how;
        if (how === "return") return i;
        break outer;
      }
    } catch (how) {
      return how;
    } finally {
      say(i);
    }
  }
}
show(["continue", "throw", "return"].map(leave));
switch (serial) {
  case 0: let skipped = 1;
  default: for (let i = 0; i < 2; i++) if (i > 5) skipped++;
}
with ({ inside: [1] }) { inside[0]++; show(inside, eval("var made = 3; made")); }
if (serial) function sloppy() { return "hoisted"; }
for (var index = 0 in { a: 1 }) say(index);
undeclared = 4;
show(sloppy(), undeclared, (function () { return typeof this; })());

function* echo() { try { while (true) say(yield); } finally { yield "last"; } }
const echoes = echo();
echoes.next();
echoes.next("sent");
show(echoes.return(1), echoes.next());
async function* ticks() { try { yield 1; yield* [2]; return 3; } finally { say("closed"); } }
(async () => {
  for await (const tick of ticks()) say(tick);
  for await (const tick of ticks()) if (tick) break;
  try { await Promise.reject(new Error("no")); } catch ({ message }) { say(message); }
  show("done");
})();
Promise.resolve().then(() => say("a")).then(() => say("b")).then(() => say("c")).then(() => say("d"));
