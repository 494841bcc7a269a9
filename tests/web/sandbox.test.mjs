// The sandbox that plays python3 and node in a browser: what a program can reach, stopping it, its input, and floods.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSite } from "./site.mjs";

let site;
let page;

before(async () => {
  site = await openSite();
  page = await site.browser.newPage();
  await page.goto(`${site.url}blank.html`);
});
after(() => site.close());

/**
 * Runs in the page. Each of `steps` is a text to wait for, and the child's method to call then, with a line to type.
 * Typed lines show in the output, in angle brackets.
 */
async function runInPage({ name, text, input, steps = [] }) {
  const { startProcess } = await import(new URL("sandbox/processes.js", location.href));
  const bytes = (words) => new TextEncoder().encode(words);
  const path = `/home/${name}`;
  const launch = {
    arguments: [name.endsWith(".py") ? "python3" : "node", path], folder: "/home", environment: [], folders: ["/home"],
    files: [[path, bytes(text)]], pipes: [], input: input === null ? null : bytes(input ?? ""),
  };
  const heard = { output: "", errors: "", pieces: 0, written: [] };
  return new Promise((resolve) => {
    const child = startProcess(launch, {
      loading() {},
      started() {},
      replied() {},
      failed: (sentence) => (heard.failure = sentence),
      wrote: (file) => heard.written.push(file),
      truncated: (file) => heard.written.push(file),
      printed(descriptor, piece) {
        heard.pieces++;
        heard[descriptor === 1 ? "output" : "errors"] += new TextDecoder().decode(piece);
        while (steps.length > 0 && heard.output.endsWith(steps[0][0])) {
          const [, deed, line] = steps.shift();
          if (line) heard.output += `<${line}>`;
          setTimeout(() => child[deed](bytes(`${line}\n`)));
        }
      },
      exited: (status, signal) =>
        resolve({ ...heard, output: heard.output.slice(-2000), length: heard.output.length, status, signal }),
    });
  });
}

const run = (name, text, options) => page.evaluate(runInPage, { name, text, ...options });
const outputOf = async (...given) => (await run(...given)).output;

test("Python is downloaded only for a Python program", async () => {
  assert.equal(await outputOf("a.js", "console.log('%d', 3, [[1]], new Set('a'))"), "3 [ [ 1 ] ] Set(1) { 'a' }\n");
  assert.deepEqual(site.requests.filter((path) => path.includes("pyodide")), []);
  assert.equal(await outputOf("a.py", "print(6 * 7)"), "42\n");
});

test("a program reaches neither the site nor its storage", async () => {
  await page.evaluate(() => {
    globalThis.overheard = [];
    globalThis.channel = Object.assign(new BroadcastChannel("news"), { onmessage: () => globalThis.overheard.push(1) });
  });
  const output = await outputOf("a.js", `
    const url = "${site.url}reached";
    const heard = (target, event) => new Promise((resolve, reject) => {
      target["on" + event] = resolve;
      target.onerror = reject;
    });
    const inWorker = (text) => heard(new Worker(URL.createObjectURL(new Blob([text]))), "message")
      .then(({ data }) => data || Promise.reject());
    const ways = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      socket: () => heard(new WebSocket(url.replace("http", "ws")), "open"),
      events: () => heard(new EventSource(url), "open"),
      module: () => eval("imp" + "ort(url)"),
      worker: () => heard(new Worker(url), "message"),
      script: () => inWorker("try { importScripts('" + url + "'); postMessage(1) } catch { postMessage(0) }"),
      request: () => inWorker("try { const r = new XMLHttpRequest(); r.open('GET', '" + url + "', false); r.send();" +
        "postMessage(1) } catch { postMessage(0) }"),
      database: () => heard(indexedDB.open("drafts"), "success"),
      cache: () => caches.open("drafts"),
      files: () => navigator.storage.getDirectory(),
    };
    const alive = setInterval(() => {}, 1000);
    (async () => {
      try { new BroadcastChannel("news").postMessage(1); } catch {}
      for (const name in ways) await (async () => ways[name]())().then(() => console.log(name), () => {});
      console.log("tried all");
      clearInterval(alive);
    })();`);
  assert.equal(output, "tried all\n");
  const python = await run("a.py", `import js
request = js.XMLHttpRequest.new()
request.open("GET", "${site.url}reached", False)
request.send()`);
  assert.match(python.errors, /NetworkError/);
  assert.deepEqual(site.requests.filter((path) => path.includes("reached")), []);
  assert.deepEqual(await page.evaluate(() => globalThis.overheard), []);
});

test("a process finds nothing of the one before", async () => {
  const python = "import os, sys; print(hasattr(sys, 'mark'), os.path.exists('f')); sys.mark = open('f', 'w')";
  const script = "const fs = require('fs'); console.log([].mark, fs.existsSync('f'));" +
    "Array.prototype.mark = 1; fs.writeFileSync('f', '')";
  for (let turn = 0; turn < 2; turn++) {
    assert.equal(await outputOf("a.py", python), "False False\n");
    assert.equal(await outputOf("a.js", script), "undefined false\n");
  }
});

test("an endless loop is stopped, and keeps its output", async () => {
  const python = await run("a.py", "print('go')\nwhile True: pass", { steps: [["go\n", "interrupt"]] });
  assert.deepEqual([python.output, python.signal], ["go\n", 2]);
  const script = await run("a.js", "console.log('go'); for (;;);", { steps: [["go\n", "kill"]] });
  assert.deepEqual([script.output, script.signal], ["go\n", 9]);
});

test("endless recursion through C is an ordinary error", async () => {
  const { errors, status } = await run("a.py",
    "import functools, sys\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: f(n + 1))\nf(0)");
  assert.match(errors, /RecursionError/);
  assert.equal(status, 1);
});

test("given input is read in every usual way", async () => {
  const input = "a\nb\n";
  const programs = [
    ["a.py", "import sys; print(input(), sys.stdin.read().strip())"],
    ["a.js", "console.log(...require('fs').readFileSync(0, 'utf8').trim().split('\\n'))"],
    ["a.js", "let s = ''; process.stdin.on('data', (d) => s += d).on('end', () => console.log(s[0], s[2]))"],
    ["a.mjs", "import { createInterface } from 'node:readline'; const all = [];" +
      "for await (const line of createInterface({ input: process.stdin })) all.push(line); console.log(...all)"],
  ];
  for (const [name, text] of programs) assert.equal(await outputOf(name, text, { input }), "a b\n", text);
});

test("typed input follows its prompt, and chance and the clock do not change under a program", async () => {
  const programs = [
    ["a.py", `import random, time
secret = random.random(), time.time()
print(secret)
print(input("one? ") + input("two? "), secret)`],
    ["a.js", `const secret = [Math.random(), new Date().getTime()], bytes = Buffer.alloc(9);
      const line = () => bytes.toString("utf8", 0, require("fs").readSync(0, bytes) - 1);
      const ask = (words) => (process.stdout.write(words), line());
      console.log(secret);
      console.log(ask("one? ") + ask("two? "), secret);`],
    ["a.mjs", `import { createInterface } from "node:readline/promises";
      const secret = Math.random(), lines = createInterface({ input: process.stdin, output: process.stdout });
      console.log(secret);
      console.log(await lines.question("one? ") + await lines.question("two? "), secret);
      lines.close();`],
  ];
  for (const [name, text] of programs) {
    const steps = [["one? ", "type", "a"], ["two? ", "type", "b"]];
    const { output, errors } = await run(name, text, { input: null, steps });
    assert.match(output, /^(.+)\none\? <a>two\? <b>ab \1\n$/);
    assert.equal(errors, "");
  }
});

test("a prompt can be met with the end of input, or with an interrupt", async () => {
  const text = "input('? ')";
  assert.match((await run("a.py", text, { input: null, steps: [["? ", "endInput"]] })).errors, /EOFError/);
  assert.equal((await run("a.py", text, { input: null, steps: [["? ", "interrupt"]] })).signal, 2);
});

test("sleeps, timers and promises keep their order", async () => {
  assert.equal(await outputOf("a.py", "import asyncio, time\ntime.sleep(0.01)\n" +
    "print(asyncio.run(asyncio.sleep(0.01, 'woke')))"), "woke\n");
  assert.equal(await outputOf("a.js", "const say = (n) => () => process.stdout.write(n); setTimeout(say('4'), 20);" +
    "setTimeout(say('3')); Promise.resolve().then(say('2')); process.nextTick(say('1'))"), "1234");
});

test("a flood of output comes in large pieces, and is cut short", async () => {
  const { length, pieces, output, status } = await run("a.js",
    "const line = 'x'.repeat(199); for (let i = 0; i < 100000; i++) console.log(line)");
  assert.equal(status, 0);
  assert.ok(length < 17 << 20 && pieces < 50000, `${length} bytes in ${pieces} pieces`);
  assert.match(output, /left out/);
});

test("a program that forges or floods messages is ended", async () => {
  const forging = (report) => `Array.prototype.concat = () => ${report}; console.log(1); for (;;);`;
  for (const report of ["[['log', new Uint8Array(4)]]", "[['output', 'text']]", "[['output', new Uint8Array(2e7)]]",
    "[['wrote', '/settings']]", "new Array(1e6).fill(['memory', 1])", "null"]) {
    const { signal, written, length } = await run("a.js", forging(report));
    assert.deepEqual([signal, written, length], [9, [], 0], report);
  }
  assert.notEqual((await run("a.py", "import js\nwhile True: js.postMessage(1)")).signal, 0);
});

test("what a browser lacks is said to need the desktop program", async () => {
  const programs = [
    ["a.py", "import numpy"], ["a.py", "import threading; threading.Thread().start()"],
    ["a.js", "require('node:http')"], ["a.js", "require('child_process').execSync('true')"],
  ];
  for (const [name, text] of programs) assert.match((await run(name, text)).errors, /desktop program/, text);
});
