// Puts the site together: node src/web/assemble.mjs BUILD-FOLDER, from the top of the checkout.
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

const build = process.argv[2];
const site = join(build, "site");
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @type {(from: string, to: string) => void} */
function copy(from, to) {
  const filter = (/** @type {string} */ path) => !/^\.|^tsconfig\.json$|\.d\.ts$|^__pycache__$/.test(basename(path));
  cpSync(from, join(site, to), { recursive: true, dereference: true, filter });
}

rmSync(site, { recursive: true, force: true });
copy("src/web/site", ".");
copy("src/web/sandbox", "sandbox");
copy("packaging/fillscope.svg", "fillscope.svg");
copy(join(build, "fillscope.js"), "fillscope.js");
copy("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "cjk.ttc");
for (const name of PYODIDE_FILES) copy(join(build, "node_modules/pyodide", name), `pyodide/${name}`);
writeFileSync(join(site, "fillscope.bin"), gzipSync(readFileSync(join(build, "fillscope.wasm")), { level: 9 }));
