// Puts the site together: node src/web/assemble.mjs BUILD-FOLDER SOURCE-FOLDER..., from the top of the checkout.
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

const [build, ...sources] = process.argv.slice(2);
const site = join(build, "site");
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** What the sandbox builds its node from. */
const NODE_PARTS = {
  "acorn.js": "acorn/dist/acorn.js",
  "base64-js.js": "base64-js/index.js",
  "buffer.js": "buffer/index.js",
  "events.js": "events/events.js",
  "ieee754.js": "ieee754/index.js",
  "inspect.js": "node-inspect-extracted/dist/inspect.js",
  "path.js": "path-browserify/index.js",
};
const DEBIAN_PARTS = ["fonts-inter", "fonts-jetbrains-mono", "fonts-wqy-microhei"];

/** @type {(from: string, to: string) => void} */
function copy(from, to) {
  const filter = (/** @type {string} */ path) => !/^\.|^tsconfig\.json$|\.d\.ts$|^__pycache__$/.test(basename(path));
  cpSync(from, join(site, to), { recursive: true, dereference: true, filter });
}

/** Whoever hosts the site hands these parts on, so their terms go with it. */
function copyLicences() {
  const folders = [
    ...sources,
    ...Object.values(NODE_PARTS).map((path) => join(build, "node_modules", path.split("/")[0])),
    ...DEBIAN_PARTS.map((name) => join("/usr/share/doc", name)).filter(existsSync),
  ];
  for (const folder of folders) {
    const name = readdirSync(folder).sort().reverse()
      .find((/** @type {string} */ each) => /^(LICENSE|copyright)/.test(each));
    if (name) copy(join(folder, name), `licences/${basename(folder)}.txt`);
  }
  copy("LICENSE", "licences/fillscope.txt");
  copy("src/web/other-licences.txt", "licences/others.txt");
}

rmSync(site, { recursive: true, force: true });
copy("src/web/site", ".");
copy("src/web/sandbox", "sandbox");
copy("packaging/fillscope.svg", "fillscope.svg");
copy("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "cjk.ttc");
copy(join(build, "fillscope.js"), "fillscope.js");
writeFileSync(join(site, "fillscope.bin"), gzipSync(readFileSync(join(build, "fillscope.wasm")), { level: 9 }));
for (const name of PYODIDE_FILES) copy(join(build, "node_modules/pyodide", name), `pyodide/${name}`);
for (const [name, path] of Object.entries(NODE_PARTS)) copy(join(build, "node_modules", path), `packages/${name}`);
copyLicences();
