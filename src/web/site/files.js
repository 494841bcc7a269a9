// The program's files, which are in memory: those that the user brings, downloads, and those kept in the browser.
import { byId, post, request } from "./events.js";

export const USERS_FOLDER = "/files";
export const LARGEST_FILE = 256 << 20;
export const TOO_LARGE = "a browser opens at most 256 MiB; use the desktop program";
const KEPT_PREFIX = "fillscope/";
const DOWNLOAD_MS = 60000;

/** @type {(FS: any, folder: string) => string[]} */
export const namesIn = (FS, folder) => FS.readdir(folder).filter((/** @type {string} */ name) => !/^\.\.?$/.test(name));

/**
 * Copies them all, since one may name or import another. Returns the path of the one to open: the first lesson,
 * program or other file. It is empty if there is none, or once the user has been told what went wrong.
 * @type {(FS: any, files: File[]) => Promise<string>}
 */
async function bringIn(FS, files) {
  let [chosen, best] = ["", 0];
  for (const file of files) {
    try {
      if (file.size > LARGEST_FILE) throw new Error(TOO_LARGE);
      const path = `${USERS_FOLDER}/${file.name.toWellFormed()}`;
      FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      const isLesson = /^\s*lesson\s*=/m.test(await file.slice(0, 1 << 16).text());
      const rank = isLesson ? 3 : /\.(pyw?|ipynb|[cm]?js)$/i.test(path) ? 2 : 1;
      if (rank > best) [chosen, best] = [path, rank];
    } catch (/** @type {any} */ error) {
      request("error", `${file.name}: cannot open it: ${error.message || "its name cannot be used"}`);
      return "";
    }
  }
  return chosen;
}

/** @type {(work: () => void) => void} */
function withStorage(work) {
  try {
    work();
  } catch (/** @type {any} */ error) {
    const cause = error.name === "QuotaExceededError" ? "'s storage is full" : " gives the page no storage";
    throw new Error(`this browser${cause}, so drafts and settings are not kept; download what you need`);
  }
}

/** @param {any} FS */
function keptFileServices(FS) {
  const keptNames = () => Object.keys(localStorage).filter((key) => key.startsWith(KEPT_PREFIX))
    .map((key) => key.slice(KEPT_PREFIX.length));
  return {
    loadKept: (/** @type {string} */ folder) => withStorage(() => {
      FS.mkdirTree(folder);
      for (const name of namesIn(FS, folder)) FS.unlink(`${folder}/${name}`);
      for (const name of keptNames()) FS.writeFile(`${folder}/${name}`, localStorage.getItem(KEPT_PREFIX + name));
    }),
    storeKept: (/** @type {string} */ folder) => withStorage(() => {
      const names = namesIn(FS, folder);
      for (const name of names) {
        localStorage.setItem(KEPT_PREFIX + name, FS.readFile(`${folder}/${name}`, { encoding: "utf8" }));
      }
      for (const name of keptNames()) if (!names.includes(name)) localStorage.removeItem(KEPT_PREFIX + name);
    }),
  };
}

/** The font is fetched when it is first asked for, and is empty until it has come. */
function fontService() {
  /** @type {Uint8Array | undefined} */
  let bytes;
  return () => {
    if (bytes) return bytes;
    fetch("cjk.ttc").then(async (response) => {
      if (response.ok) bytes = new Uint8Array(await response.arrayBuffer());
      post("redraw");
    }).catch(console.error);
    return (bytes = new Uint8Array());
  };
}

/** @param {any} FS */
export function fileServices(FS) {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  FS.mkdir(USERS_FOLDER);
  FS.chdir(USERS_FOLDER);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const path = await bringIn(FS, event.dataTransfer ? [...event.dataTransfer.files] : []);
    if (path) post("drop", { path });
  });

  return {
    ...keptFileServices(FS),
    cjkFont: fontService(),
    async askForFile() {
      picker.value = "";
      await new Promise((resolve) => {
        picker.onchange = picker.oncancel = resolve;
        picker.click();
      });
      return bringIn(FS, [...picker.files || []]);
    },
    download(/** @type {string} */ path) {
      const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
  };
}
