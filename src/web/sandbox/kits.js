// Downloads what a worker needs to play an interpreter, since a worker can fetch nothing itself.

/** @type {(folder: string, names: string) => string[]} */
const inFolder = (folder, names) => names.split(" ").map((name) => `${folder}/${name}`);

const COMMON = inFolder("worker", "boot.js chance.js clock.js input.js link.js serve.js");

/** @type {Record<string, string[]>} */
const TEXTS = {
  python3: [
    ...COMMON,
    ...inFolder("python", "main.js lookout.js pyodide.js runner.js fillscope_browser.py fillscope_missing.py"),
    ...inFolder("../pyodide", "pyodide.mjs pyodide.asm.mjs pyodide-lock.json"),
  ],
  node: [
    ...COMMON,
    ...inFolder("node", "main.js assert.js builtins.js compile.js console.js es_modules.js fs.js loop.js modules.js"),
    ...inFolder("node", "process.js readline.js stacks.js stream.js util.js"),
    ...inFolder("../packages", "acorn.js base64-js.js buffer.js events.js ieee754.js inspect.js path.js"),
  ],
};

/** A server that compresses does not say how long a file will be. */
const PYTHON_BYTES = 13.5e6;

/** @type {(name: string, note: (bytes: number) => void) => Promise<Blob>} */
async function download(name, note) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => undefined);
  if (!response?.ok || !response.body) throw new Error(`${name.replace("../", "")} could not be downloaded`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece; !(piece = await reader.read()).done;) {
    pieces.push(piece.value);
    note(piece.value.length);
  }
  return new Blob(pieces);
}

/** @type {(interpreter: string, loading: (fraction: number) => void) => Promise<Kit>} */
export async function downloadKit(interpreter, loading) {
  const isPython = interpreter === "python3";
  let received = 0;
  const note = (/** @type {number} */ bytes) => {
    if (isPython) loading(Math.min(1, (received += bytes) / PYTHON_BYTES));
  };
  const text = async (/** @type {string} */ name) => [name, await (await download(name, note)).text()];
  const binary = async (/** @type {string} */ name) =>
    (isPython ? (await download(`../pyodide/${name}`, note)).arrayBuffer() : undefined);
  const [wasm, library, texts] = await Promise.all([
    binary("pyodide.asm.wasm"), binary("python_stdlib.zip"), Promise.all(TEXTS[interpreter].map(text)),
  ]);
  return { interpreter, texts: Object.fromEntries(texts), wasm, library };
}
