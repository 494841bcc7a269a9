// The window's own work, in a browser: fills, games, lessons, links and files.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Reader, linkTo } from "./reader.mjs";
import { openSite } from "./site.mjs";

// Where these are in a window of the reader's size.
const OPEN = [765, 22];
const EXPORT = [842, 22];
const exportItem = (row) => [900, 61 + 28 * row];
const FIRST_LESSON = [200, 185];

let site;
before(async () => (site = await openSite()));
after(() => site.close());

const inCheckout = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const openBoard = (side) => `${"R".repeat(side)}\n`.repeat(side);

async function exported(reader, row) {
  await reader.click(...EXPORT);
  return reader.download(() => reader.click(...exportItem(row)));
}

test("a fill steps both ways, and says each step", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  await reader.press("ArrowRight", "ArrowRight", "ArrowRight");
  await reader.hear(/step 3 .*\nvisit\(4, 4\) tries right/);
  await reader.press("End");
  await reader.hear(/The stack is empty again/);
  await reader.press("Home");
  await reader.hear(/step 0 /);
  assert.equal(await reader.page.getAttribute("#sentence", "aria-live"), "polite");
});

test("a game is won", async (t) => {
  const reader = await Reader.of(site, t);
  const rows = ["0000", "0000", "0000", "0001"];
  await reader.visit(linkTo({ fill: { algorithm: "mines-mutual", rows, moves: [] } }));
  await reader.hear(/Click a cell to open it/);
  await reader.press("w", "w", "w", "a", "a", "a", "Enter");
  await reader.hear(/Morning! You cleared the field/);
});

test("a lesson is finished, and its score is kept", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  await reader.press("Shift+Digit4");
  await reader.click(...FIRST_LESSON);
  await reader.hear(/A function is code with a name/);
  for (let turn = 0; turn < 30 && !/You have finished/.test(await reader.words()); turn++) {
    const words = await reader.words();
    const right = /(\d): (100|Four, one for each call|6)\./.exec(words);
    await reader.press(right ? right[1] : "Enter");
  }
  await reader.hear(/You have finished this lesson, with 3 of 3 right/);
  await reader.page.reload();
  await reader.settle();
  assert.match(await reader.page.evaluate(() => localStorage["fillscope/settings.toml"]), /asked = 3\s+right = 3/);
});

test("a copied link shows another reader the same step, and goes to no server", async (t) => {
  const author = await (await Reader.of(site, t)).visit();
  await author.paste("RRB\nBRR\nRBR\n");
  await author.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  const seen = (await author.hear(/step 5 /)).split("\n").slice(0, 2);
  await author.press("Shift+L");
  const link = await author.clipboard();
  assert.ok(link.startsWith(`${site.url}#v1.`), link);

  const reader = await Reader.of(site, t);
  const sent = [];
  reader.page.on("request", (request) => sent.push(request.allHeaders()));
  await reader.visit(link.slice(site.url.length));
  assert.deepEqual((await reader.hear(/step 5 /)).split("\n").slice(0, 2), seen);
  assert.doesNotMatch(JSON.stringify([await Promise.all(sent), site.requests]), /v1\./);
  await reader.visit(link.slice(site.url.length, -9));
  await reader.hear(/step 5 [^]*cut short/);
  await reader.visit(linkTo({ program: { name: "a.py", code: randomBytes(60000).toString("base64") } }));
  await reader.hear(/step 5 [^]*60,000/);
});

test("every fifth reference case gives the calls that the desktop's tests hold it to", async (t) => {
  const reader = await Reader.of(site, t);
  for (const [file, algorithm] of [["connected", "connected"], ["mines", "mines-mutual"]]) {
    const cases = inCheckout(`tests/data/cases/${file}.jsonl`).trim().split("\n");
    // The cases with flags come at every fourth, so this takes both kinds.
    for (const line of cases.filter((_, index) => index % 5 === 3)) {
      const { board, at, flags, calls } = JSON.parse(line);
      const types = [...new Set(board.join("").replaceAll(".", ""))];
      const rows = board.map((row) => [...row].map((cell) => types.indexOf(cell) + 1).join(""));
      const moves = [...(flags || []).map((cell) => [...cell, "flag"]), [...at, "open"]];
      await reader.visit(linkTo({ fill: flags ? { algorithm, rows, moves } : { algorithm, rows, at, types } }));
      const made = [];
      const open = [];
      for (const text of (await exported(reader, 8)).bytes.toString().trim().split("\n")) {
        const { event, function: name, x, y, outcome } = JSON.parse(text);
        if (event === "call") made.push(open[open.length] = [open.length + 1, ...flags ? [name] : [], x, y]);
        if (event === "return") open.pop().push(outcome);
      }
      assert.deepEqual(made, calls, board.join("\n"));
    }
  }
});

test("an open board far deeper than the browser's stack records and scrubs", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  await reader.drop({ "open.txt": openBoard(256) });
  await reader.hear(/from \(0, 0\)/);
  await reader.press("End");
  await reader.hear(/The group has 65,536 cells/);
  await reader.press("j");
  await reader.hear(/visit\(0, 255\) tries right/);
  await reader.drop({ "wide.txt": "R".repeat(1025) });
  await reader.hear(/1025×1, and in a browser each side is at most 1024/);
});

test("exports are downloads, and a downloaded trace opens again", async (t) => {
  const reader = await (await Reader.of(site, t)).visit();
  await reader.paste("RB\nRR\n");
  const starts = [
    [0, "step.png", /^.PNG/], [2, "step.svg", /<svg/], [3, "fill.gif", /^GIF89a/], [4, "fill.html", /^<!DOCTYPE/i],
  ];
  for (const [row, name, start] of starts) {
    const file = await exported(reader, row);
    assert.equal(file.name, name);
    assert.match(file.bytes.toString("latin1", 0, 200), start);
  }
  const trace = await exported(reader, 7);

  const other = await (await Reader.of(site, t)).visit();
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.page.mouse.click(...OPEN)]);
  await picker.setFiles({ name: "宿題.fill", mimeType: "application/octet-stream", buffer: trace.bytes });
  await other.hear(/from \(0, 0\)/);
  await other.press("End");
  await other.hear(/step 30 /);
});

test("?lesson= and ?trace= open the site's own files, and no other host's", async (t) => {
  site.files.set("week 1/ours.toml", `lesson = 2
title = "Ours"
[[page]]
trace = "square.jsonl"
text = "A page of our own."`);
  site.files.set("week 1/square.jsonl", inCheckout("lessons/square.jsonl"));
  site.files.set("square.jsonl", inCheckout("lessons/square.jsonl"));
  const reader = await Reader.of(site, t);
  await (await reader.visit("?lesson=week%201/ours.toml&compact")).hear(/^square\.py[^]*A page of our own/);
  await (await reader.visit("?trace=square.jsonl&step=3#notes")).hear(/^square\.py, step 3 /);
  await (await reader.visit("?trace=absent.fill")).hear(/absent.fill: cannot open it: this site has no such file/);
  const earlier = site.requests.length;
  await reader.visit(`?trace=${site.url.replace("127.0.0.1", "localhost")}square.jsonl`);
  await reader.hear(/not on this site/);
  assert.ok(!site.requests.slice(earlier).includes("/square.jsonl"));
});
