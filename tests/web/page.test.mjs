// How the site behaves as a web page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Reader, linkTo } from "./reader.mjs";
import { openSite } from "./site.mjs";

let site;
before(async () => (site = await openSite()));
after(() => site.close());

/** Counts the frames that are drawn, and the timers that are set. */
function countWork() {
  window.work = 0;
  for (const [holder, name] of [[WebGL2RenderingContext.prototype, "viewport"], [window, "setTimeout"]]) {
    const original = holder[name];
    holder[name] = function (...args) {
      window.work++;
      return original.apply(this, args);
    };
  }
}

test("the first picture costs at most 2.5 MB, from this host alone, and then the page rests", async (t) => {
  const reader = await Reader.of(site, t);
  const asked = [];
  reader.page.on("request", (request) => asked.push(request.url()));
  await reader.page.addInitScript(countWork);
  await reader.visit();
  assert.deepEqual(asked.filter((address) => !address.startsWith(site.url) || /pyodide|cjk/.test(address)), []);
  const files = [...new Set(asked)]
    .map((address) => readFileSync(join(site.folder, address.slice(site.url.length) || "index.html")));
  const compressed = files.reduce((sum, bytes) => sum + Math.min(bytes.length, gzipSync(bytes).length), 0);
  t.diagnostic(`${compressed} bytes compressed, or ${files.reduce((sum, bytes) => sum + bytes.length, 0)} as they are`);
  assert.ok(compressed > 1e5 && compressed <= 2.5e6);

  const work = () => reader.page.evaluate(() => window.work);
  let hasRested = false;
  for (let tries = 0; tries < 20 && !hasRested; tries++) {
    const earlier = await work();
    await reader.page.waitForTimeout(1500);
    hasRested = earlier > 0 && await work() === earlier;
  }
  assert.ok(hasRested);
});

test("the canvas follows the window's size and density", async (t) => {
  const reader = await Reader.of(site, t, { deviceScaleFactor: 2, viewport: { width: 600, height: 400 } });
  await reader.visit();
  const size = () => reader.page.$eval("#canvas", ({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [1200, 800]);
  await reader.page.setViewportSize({ width: 500, height: 700 });
  await reader.page.waitForFunction(() => document.getElementById("canvas").width === 1000);
  assert.deepEqual(await size(), [1000, 1400]);
});

test("the browser keeps its own shortcuts, and Escape and then Tab leaves the canvas", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  const isTaken = (key) => reader.page.$eval("#canvas", (canvas, init) =>
    !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), key);
  const browsers = [{ key: "F5" }, { key: "F12" }, { key: "ArrowLeft", altKey: true },
    { key: "J", ctrlKey: true, shiftKey: true }, ...[..."rltwfp=-01"].map((key) => ({ key, ctrlKey: true }))];
  for (const key of browsers) assert.equal(await isTaken(key), false, JSON.stringify(key));
  for (const key of [{ key: "z", metaKey: true }, { key: "Tab" }, { key: "Escape" }]) assert.ok(await isTaken(key));
  assert.equal(await isTaken({ key: "Tab" }), false);
});

test("a tap opens a cell, a long press flags one, and a pinch and the wheel zoom", async (t) => {
  const reader = await Reader.of(site, t, { hasTouch: true });
  const field = { algorithm: "mines-mutual", rows: ["101", "000", "101"], moves: [] };
  await reader.visit(linkTo({ fill: field }));
  const device = await reader.page.context().newCDPSession(reader.page);
  const touch = (type, ...spots) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
  const middle = [385, 275];

  await touch("touchStart", middle);
  await reader.hear(/step [1-9]/);
  await touch("touchEnd");
  assert.match(await reader.words(), /, start, /);
  await reader.visit(linkTo({ fill: field, step: 0 }));
  await reader.page.touchscreen.tap(...middle);
  await reader.hear(/, playing, /);

  const linkNow = async () => reader.press("Shift+L").then(() => reader.clipboard());
  const fitted = await linkNow();
  await touch("touchStart", [370, 275], [400, 275]);
  await touch("touchMove", [340, 275], [430, 275]);
  await touch("touchEnd");
  const pinched = await linkNow();
  assert.notEqual(pinched, fitted);
  await reader.page.mouse.move(...middle);
  await reader.page.mouse.wheel(0, 1000);
  await reader.settle();
  assert.equal(await linkNow(), fitted);
});

test("text comes from an input method too, and goes to the clipboard", async (t) => {
  const reader = await (await Reader.of(site, t)).visit(linkTo({ program: { name: "a.py", code: "# \n" } }));
  await reader.click(950, 200);
  await reader.hear(/typing/);
  const device = await reader.page.context().newCDPSession(reader.page);
  await device.send("Input.imeSetComposition", { text: "ぬり", selectionStart: 2, selectionEnd: 2 });
  await device.send("Input.insertText", { text: "塗り" });
  await reader.paste("つぶし");
  await reader.press("Control+a", "Control+c");
  assert.equal(await reader.clipboard(), "# \n塗りつぶし");
});

test("a browser that lacks something says what", async (t) => {
  const lacks = [
    [() => (HTMLCanvasElement.prototype.getContext = () => null), "needs WebGL 2"],
    [() => delete WebAssembly.promising, "too old"],
  ];
  for (const [takeAway, message] of lacks) {
    const { page } = await Reader.of(site, t);
    await page.addInitScript(takeAway);
    await page.goto(site.url);
    assert.match(await page.textContent("#message"), new RegExp(message));
  }

  const reader = await Reader.of(site, t);
  await reader.page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  }));
  await (await reader.visit()).hear(/gives the page no storage/);
});

test("the picture comes back after the browser takes WebGL away, and shows the next step", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  const picture = await reader.page.screenshot();
  await reader.page.$eval("#canvas", async (canvas) => {
    const losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([event("webglcontextlost"), losing.loseContext()]);
    await Promise.all([event("webglcontextrestored"), losing.restoreContext()]);
  });
  await reader.settle();
  assert.ok(picture.equals(await reader.page.screenshot()));
  await reader.press("ArrowRight");
  assert.ok(!picture.equals(await reader.page.screenshot()));
});
