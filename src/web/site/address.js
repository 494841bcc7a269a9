// What the page's address asks for: a link in its fragment, a lesson or a trace on this site, and the compact mode.
import { request } from "./events.js";
import { LARGEST_FILE, TOO_LARGE, USERS_FOLDER } from "./files.js";

/** Stands for the top of this host. A file in it is fetched when the program is about to read it. */
const HOST_FOLDER = `${USERS_FOLDER}/.host`;
/** By the query's key. None is a program's. */
const EXTENSIONS = { lesson: [".toml"], trace: [".fill", ".jsonl"] };

/** @param {string} path */
async function fetchFromHost(path) {
  const address = location.origin + path.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address, { mode: "same-origin" });
  if (!response.ok || !response.body) throw new Error(`this site has no such file (${response.status})`);
  /** @type {Uint8Array[]} */
  const pieces = [];
  const reader = response.body.getReader();
  for (let length = 0, piece; (piece = (await reader.read()).value); pieces.push(piece)) {
    if ((length += piece.length) <= LARGEST_FILE) continue;
    reader.cancel();
    throw new Error(TOO_LARGE);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** @type {(name: string, extensions: string[], step?: number) => void} */
function openFromHost(name, extensions, step) {
  try {
    const { origin, pathname } = new URL(name, location.href);
    if (origin !== location.origin) throw new Error("it is not on this site");
    const path = decodeURIComponent(pathname);
    if (path.split("/").includes("..") || !extensions.some((extension) => path.toLowerCase().endsWith(extension))) {
      throw new Error(`it must be a ${extensions.join(" or ")} file`);
    }
    request("file", HOST_FOLDER + path, step);
  } catch (/** @type {any} */ error) {
    request("error", `${name}: cannot open it: ${error.message}`);
  }
}

/** @param {any} FS */
export function addressServices(FS) {
  const query = new URLSearchParams(location.search);
  const followFragment = () => location.hash.length > 1 && request("link", location.hash);
  const step = /^\d{1,9}$/.test(query.get("step") || "") ? Number(query.get("step")) : undefined;
  for (const [key, extensions] of Object.entries(EXTENSIONS)) {
    for (const name of query.getAll(key)) openFromHost(name, extensions, step);
  }
  if (!query.has("lesson") && !query.has("trace")) followFragment();
  addEventListener("hashchange", followFragment);

  return {
    describePage: () => ({ site: location.origin + location.pathname, isCompact: query.has("compact") }),
    async bringFromSite(/** @type {string} */ path) {
      if (!path.startsWith(`${HOST_FOLDER}/`)) return;
      const bytes = await fetchFromHost(path.slice(HOST_FOLDER.length)).catch((error) => {
        throw new Error(`${path.split("/").pop()}: cannot open it: ${error.message}`);
      });
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes, { canOwn: true });
    },
  };
}
