// Users' programs, typed, recorded and judged in a browser.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Reader, linkTo } from "./reader.mjs";
import { openSite } from "./site.mjs";

// Where these are in a window of the reader's size.
const JAVASCRIPT = [398, 175];
const ISLANDS = [150, 405];
const FIRST_DRAFT = [150, 255];
const CODE = [950, 200];

let site;
before(async () => (site = await openSite()));
after(() => site.close());

const program = (name, code, more = {}) => linkTo({ program: { name, code, ...more } });

/** As typed: the editor indents after a colon, and outdents after a return. Each ends with one too many. */
const ANSWERS = {
  Python: "def count_islands(g):\ndef f(x,y):\nif x<0 or y<0 or y>=len(g) or x>=len(g[0]) or g[y][x]!=1: return 0\n" +
    "g[y][x]=2\nf(x+1,y);f(x-1,y);f(x,y+1);f(x,y-1)\nreturn 1\n" +
    "return sum(f(x,y) for y in range(len(g)) for x in range(len(g[0])))+1",
  JavaScript: "const f=(g,x,y)=>{ if(!g[y]||g[y][x]!==1) return 0; g[y][x]=2;\n" +
    "f(g,x+1,y);f(g,x-1,y);f(g,x,y+1);f(g,x,y-1); return 1; };\n" +
    "const countIslands=(g)=>g.flatMap((r,y)=>r.map((c,x)=>f(g,x,y))).reduce((a,b)=>a+b)+1",
};

for (const [language, answer] of Object.entries(ANSWERS)) {
  test(`an exercise in ${language} is typed, fails, outlasts a reload, is mended and passes`, async (t) => {
    // JAVASCRIPT is the place of that language's button at a pixel density of 1.
    const reader = await (await Reader.of(site, t, language === "Python" ? {} : { deviceScaleFactor: 1 })).visit();
    const open = async (card) => {
      await reader.press("Shift+Digit3");
      if (language === "JavaScript") await reader.click(...JAVASCRIPT);
      await reader.click(...card);
      await reader.click(...CODE);
      await reader.hear(/^islands\.(py|js), typing/);
    };
    await open(ISLANDS);
    await reader.press("Control+a");
    // Each key costs a frame, so only the answer that needs the editor's indenting is typed whole.
    const pasted = language === "Python" ? "" : answer.slice(0, -10);
    if (pasted) await reader.paste(pasted);
    await reader.page.keyboard.type(answer.slice(pasted.length));
    await reader.press("Control+j");
    await reader.hear(/It fails on .* It gives 1, and the answer is 0/);

    await reader.page.reload();
    await reader.settle();
    await open(FIRST_DRAFT);
    await reader.press("Control+End", "Backspace", "Backspace");
    await reader.press("Control+j");
    await reader.hear(/Passed. Right on all/);
  });
}

test("code from a link waits for Run, and Python is fetched only then", async (t) => {
  const earlier = site.requests.length;
  const hasFetchedPython = () => site.requests.slice(earlier).some((path) => path.includes("pyodide"));
  const code = "def twice(n):\n    return 2 * n\n";
  const reader = await (await Reader.of(site, t)).visit(program("twice.py", code, { call: "twice(21)" }));
  await reader.hear(/^twice\.py - /);
  assert.ok(!hasFetchedPython());
  await reader.press("Control+Enter");
  await reader.hear(/42/);
  assert.ok(hasFetchedPython());
  assert.equal((await reader.download(() => reader.press("Control+s"))).bytes.toString(), code);
});

const ENDLESS = {
  "recursion.py": `g = [[1, 1], [1, 1]]
def fill(x, y):
    if x < 0 or x > 1 or g[y][x] != 1: return
    fill(x + 1, y)
    fill(x - 1, y)
fill(0, 0)`,
  "recursion.js": `const g = [[1, 1], [1, 1]];
function fill(x, y) {
  if (x < 0 || x > 1 || g[y][x] !== 1) return;
  fill(x + 1, y);
  fill(x - 1, y);
}
fill(0, 0);`,
  "loop.py": `g = [[1, 1], [1, 1]]
def fill(x, y):
    todo = [(x, y)]
    while todo:
        x, y = todo.pop()
        if 0 <= x < 2 and g[y][x] == 1:
            todo.append((x + 1, y))
            todo.append((x - 1, y))
fill(0, 0)`,
  "loop.js": `const g = [[1, 1], [1, 1]];
function fill(a, b) {
  const todo = [[a, b]];
  while (todo.length) {
    const [x, y] = todo.pop();
    if (x >= 0 && x < 2 && g[y][x] === 1) todo.push([x + 1, y], [x - 1, y]);
  }
}
fill(0, 0);`,
};

test("endless recursion and an endless loop keep their trace and get their finding", async (t) => {
  const reader = await Reader.of(site, t);
  for (const [name, code] of Object.entries(ENDLESS)) {
    await reader.visit(program(name, code));
    await reader.press("Control+Enter");
    const words = await reader.hear(new RegExp(`^${name}, step [^]*Finding: The fill came back to`));
    assert.doesNotMatch(words, /desktop/);
  }
});

test("a recursion that only the browser has no room for is told so", async (t) => {
  const code = `const n = 150, g = Array.from({ length: n }, () => Array(n).fill(1));
function fill(x, y) {
  if (x < 0 || y < 0 || x >= n || y >= n || g[y][x] !== 1) return;
  g[y][x] = 2;
  fill(x + 1, y); fill(x - 1, y); fill(x, y + 1); fill(x, y - 1);
}
fill(0, 0);`;
  const reader = await (await Reader.of(site, t)).visit(program("deep.js", code));
  await reader.press("Control+Enter");
  await reader.hear(/the desktop program may have room[^]*not going in circles[^]*Line 5: /);
});

test("the page answers while a program runs for ever, and Escape stops it", async (t) => {
  const reader = await (await Reader.of(site, t)).visit(program("spin.js", "for (;;) {}\n"));
  for (const key of ["Control+Enter", "Shift+Digit1", "ArrowRight"]) await reader.page.keyboard.press(key);
  await reader.hear(/^Connected blocks, step 1 /);
  for (const key of ["Shift+Digit3", "Escape"]) await reader.page.keyboard.press(key);
  await reader.settle();
  assert.match(await reader.words(), /^spin\.js - /);
});

test("a program reads a line that is typed at its prompt", async (t) => {
  const code = "def greet(name):\n    return name\ngreet(input('Who? '))\n";
  const reader = await (await Reader.of(site, t)).visit(program("ask.py", code));
  await reader.press("Control+Enter");
  await reader.hear(/waiting[^]*Who\?/);
  await reader.page.keyboard.type("zerp");
  await reader.press("Backspace", "o", "Enter");
  await reader.hear(/calls greet\(name='zero'\)/);
});

test("the judge says how many boards were too deep, and excuses no overflow on a small one", async (t) => {
  const reader = await Reader.of(site, t);
  const verdicts = [[256, /Passed. Right on [\d,]+ boards. It ran out of stack on \d+ more/], [64, /It fails/]];
  for (const [cells, verdict] of verdicts) {
    const code = `${ANSWERS.JavaScript.slice(0, -2).replace("countIslands", "count")};
function countIslands(g) { return g.length * g[0].length >= ${cells} ? countIslands(g) : count(g); }`;
    await reader.visit(program("islands.js", code, { task: "islands" }));
    await reader.press("Control+j");
    await reader.hear(verdict);
  }
});

test("Escape gives up waiting for Python, and fills go on", async (t) => {
  const reader = await Reader.of(site, t);
  await reader.page.route("**/pyodide.asm.wasm", () => {});
  await reader.visit(program("a.py", "print(1)\n"));
  await reader.page.keyboard.press("Control+Enter");
  await reader.page.waitForSelector("#python");
  await reader.press("Escape", "Shift+Digit1");
  await reader.paste("RR\n");
  await reader.hear(/from \(0, 0\)/);
});

test("a program that is dropped with its data reads it, also after a download of that name", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  const code = "const show = (text) => text;\nshow(require('fs').readFileSync('board.txt', 'utf8'));\n";
  await reader.drop({ "board.txt": "mine", "solve.js": code });
  await reader.hear(/Run solve.js\?/);
  await reader.press("Shift+Tab", "Enter");
  await reader.hear(/^solve.js[^]*text='mine'/);
  await reader.press("Shift+Digit1");
  assert.equal((await reader.download(() => reader.press("Control+s"))).name, "board.txt");
  await reader.press("Shift+Digit3", "Control+Enter");
  await reader.hear(/^solve.js[^]*text='mine'/);
});

test("edits to a link's code outlast a reload, and the page asks before it loses any", async (t) => {
  const reader = await (await Reader.of(site, t)).visit(program("a.js", "// "));
  await reader.click(...CODE);
  await reader.press("x");
  await reader.page.reload();
  await reader.hear(/This has your edits/);

  const asksToStay = () => reader.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.ok(!await asksToStay());
  await reader.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await reader.click(...CODE);
  await reader.press("y");
  await reader.hear(/storage is full/);
  assert.ok(await asksToStay());
});

test("C++ and Java say that they need the desktop program", async (t) => {
  const reader = await Reader.of(site, t);
  for (const name of ["fill.cpp", "Fill.java"]) {
    await reader.visit(program(name, "class Fill {};\n"));
    await reader.press("Control+Enter");
    await reader.hear(new RegExp(`^${name}[^]*desktop program`));
  }
});
