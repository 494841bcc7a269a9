// A reader of the site. It presses what a person would, and learns what happened from the title and the live regions.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PATIENCE_MS = 90000;

/** As docs/links.md says to make one. */
export function linkTo(content) {
  const folder = mkdtempSync(join(tmpdir(), "fillscope-link-"));
  writeFileSync(join(folder, "link.json"), JSON.stringify(content));
  const frame = execFileSync("zstd", ["-c", join(folder, "link.json")]);
  rmSync(folder, { recursive: true });
  return `#v1.${frame.toString("base64url")}`;
}

export class Reader {
  /** With a browser profile of its own, which ends with the test. */
  static async of(site, test, options = {}) {
    const context = await site.browser.newContext({
      // Drawing without a GPU takes most of a test's time, and half the density has a quarter of the pixels.
      deviceScaleFactor: 0.5,
      viewport: { width: 1100, height: 660 }, permissions: ["clipboard-read", "clipboard-write"], ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    test.after(() => context.close());
    return new Reader(site, await context.newPage());
  }

  constructor(site, page) {
    Object.assign(this, { site, page });
  }

  /** `tail` is a query or a fragment. */
  async visit(tail = "") {
    await this.page.goto(this.site.url + tail);
    await this.settle();
    return this;
  }

  async settle() {
    await this.page.waitForSelector("#canvas[data-busy=false]");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  /** The title, the sentence, the remarks and the notice. */
  words() {
    return this.page.evaluate(() => {
      const regions = ["sentence", "remarks", "notice"].map((id) => document.getElementById(id).textContent);
      return [document.title, ...regions].join("\n");
    });
  }

  /** Waits for the words to match, and fails with them if they never do. */
  async hear(pattern) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await this.page.waitForTimeout(25)) {
      const words = await this.words();
      if (pattern.test(words)) return words;
      if (Date.now() > deadline) throw new Error(`${pattern} was never said. The page says:\n${words}`);
    }
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.press("Control+v");
  }

  /** `files` has their texts by name. */
  drop(files) {
    return this.page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  /** What `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
