// The other end of src/fillscope/system/web/page.hpp: gives the program its imports, which reach the services.
import makeRuntime from "./fillscope.js";
import { announceNews, threadImports } from "./threads.js";

/** @typedef {Record<string, (...args: any[]) => unknown>} Services */

const encoder = new TextEncoder();

/**
 * For the services that return a promise.
 * @type {(services: Services) => Services}
 */
function waitingServices(services) {
  /** @type {(() => object)[]} */
  const outcomes = [];
  return {
    begin(/** @type {string} */ service, /** @type {unknown[]} */ words) {
      const ticket = outcomes.push(() => ({ isOver: false })) - 1;
      Promise.resolve(services[service](...words)).then(
        (result = null) => (outcomes[ticket] = () => ({ isOver: true, result })),
        (error) => (outcomes[ticket] = () => {
          throw error;
        })).then(announceNews);
      return ticket;
    },
    outcome: (/** @type {number} */ ticket) => outcomes[ticket](),
  };
}

/**
 * @type {(code: WebAssembly.Module, crash: (cause: string) => void) =>
 *   Promise<{runtime: any, start: (services: Services) => void}>}
 */
export async function loadProgram(code, crash) {
  /** @type {Services} */
  let services = {};
  /** @type {any} */
  let exported;
  let answer = new Uint8Array();

  const imports = {
    ...threadImports((work, stackTop) => {
      runtime.stackRestore(stackTop);
      return enter(exported.fillscope_run, work);
    }),
    /** @type {(service: number, json: number, bytes: number, count: number) => number} */
    page_call(service, json, bytes, count) {
      try {
        const words = JSON.parse(runtime.UTF8ToString(json));
        const result = services[runtime.UTF8ToString(service)](...words, runtime.HEAPU8.slice(bytes, bytes + count));
        answer = result instanceof Uint8Array ? result : encoder.encode(JSON.stringify(result));
        return answer.length;
      } catch (/** @type {any} */ error) {
        answer = encoder.encode(error.message || String(error));
        return ~answer.length;
      }
    },
    page_take_answer(/** @type {number} */ into) {
      runtime.HEAPU8.set(answer, into);
      answer = new Uint8Array();
    },
  };

  /**
   * Calls on a new stack. After a trap the program's memory is not to be trusted, so its caller waits for ever.
   * @type {(entry: Function, argument: number) => Promise<void>}
   */
  function enter(entry, argument) {
    return WebAssembly.promising(entry)(argument).catch((error) => {
      console.error(error);
      crash(error.message || "an error was not caught");
      return new Promise(() => {});
    });
  }

  /** @type {any} */
  const runtime = await new Promise((resolve, reject) => makeRuntime({
    instantiateWasm(/** @type {any} */ wanted, /** @type {Function} */ receive) {
      WebAssembly.instantiate(code, { ...wanted, env: { ...wanted.env, ...imports } }).then((instance) => {
        exported = instance.exports;
        receive(instance, code);
      }).catch(reject);
    },
  }).then(resolve, reject));

  return {
    runtime,
    start(given) {
      services = { ...given, ...waitingServices(given) };
      enter(exported.fillscope_main, 0);
    },
  };
}
