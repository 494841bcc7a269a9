// What the page's address asks for: a link in its fragment, a lesson or a trace on this site, and the compact mode.
import { request } from "./events.js";
import { LARGEST_FILE, addFile } from "./files.js";

/** @type {(address: URL) => Promise<Uint8Array>} */
async function fetchFromSite(address) {
  if (address.origin !== location.origin) throw new Error("it is not on this site");
  const response = await fetch(address.href, { mode: "same-origin" });
  if (!response.ok || !response.body) throw new Error(`this site has no such file (${response.status})`);
  const pieces = [];
  const reader = response.body.getReader();
  for (let length = 0, piece; (piece = (await reader.read()).value); pieces.push(piece)) {
    if ((length += piece.length) <= LARGEST_FILE) continue;
    reader.cancel();
    throw new Error("a browser opens at most 256 MiB");
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** The extension is ours, so that the file is never taken for a program. @type {(FS: any, path: string, extension: string) => Promise<void>} */
async function open(FS, path, extension) {
  try {
    const name = path.replace(/[?#].*/, "").replace(/.*\//, "");
    const bytes = await fetchFromSite(new URL(path, location.href));
    request("file", addFile(FS, /\.(toml|fill|jsonl)$/.test(name) ? name : name + extension, bytes));
  } catch (/** @type {any} */ error) {
    request("error", `${path}: cannot open it: ${error.message}`);
  }
}

/** @param {any} FS */
export function addressServices(FS) {
  const query = new URLSearchParams(location.search);
  const followFragment = () => location.hash.length > 1 && request("link", location.hash);
  const [lesson, trace] = [query.get("lesson"), query.get("trace")];
  addEventListener("hashchange", followFragment);
  (async () => {
    if (lesson !== null) await open(FS, lesson, ".toml");
    if (trace !== null) await open(FS, trace, ".fill");
    followFragment();
  })();
  return { describePage: () => ({ site: location.origin + location.pathname, isCompact: query.has("compact") }) };
}
