// What the recorder uses of node and acorn, so that checking types needs no other package.

declare const process: any;
declare const __dirname: string;
declare const console: { log(value: unknown): void };
declare const require: { (name: string): any; cache: Record<string, unknown> };
declare const Buffer: Record<"allocUnsafe" | "concat" | "from", (source: any) => any>;
declare function setImmediate(work: () => void): void;
declare function setInterval(work: () => void, milliseconds: number): { unref(): void };

interface ErrorConstructor {
  stackTraceLimit: number;
  prepareStackTrace?: (error: any, frames: any[]) => string;
}

declare module "child_process" {
  function spawnSync(command: string, args: string[], options: object): { status: number | null; stderr: string };
}
declare module "fs" {
  function closeSync(descriptor: number): void;
  function openSync(path: string, flags: string): number;
  function readFileSync(path: string, encoding: string): string;
  function readSync(descriptor: number, into: Uint8Array, ...place: unknown[]): number;
  function realpathSync(path: string): string;
  function writeSync(descriptor: number, data: ArrayBufferView, ...place: unknown[]): number;
}
declare module "path" {
  const sep: string;
  function basename(path: string): string;
  function dirname(path: string): string;
  function join(...parts: string[]): string;
  function relative(from: string, to: string): string;
  function resolve(...parts: string[]): string;
}
declare module "stream" {
  class Readable {
    constructor(options: { read(this: Readable): void });
    push(data: unknown): void;
  }
}
declare module "string_decoder" {
  class StringDecoder {
    constructor(encoding: string);
    write(bytes: ArrayBufferView): string;
  }
}
declare module "url" {
  function fileURLToPath(url: string): string;
  function pathToFileURL(path: string): { href: string };
}
declare module "util" {
  function inspect(value: unknown, options?: object): string;
  const types: Record<
    "isMap" | "isModuleNamespaceObject" | "isNativeError" | "isPromise" | "isProxy" | "isSet" | "isTypedArray",
    (value: unknown) => boolean
  >;
}
declare module "v8" {
  function setFlagsFromString(flags: string): void;
}
declare module "vm" {
  function compileFunction(body: string, parameters: string[], options: object): Function;
}
declare module "worker_threads" {
  const isMainThread: boolean;
  class MessageChannel {
    port1: any;
    port2: any;
  }
}
declare module "module" {
  class Module {
    constructor(id: string);
    _compile(text: string, filename: string, format?: string, ...rest: unknown[]): unknown;
    static createRequire(file: string): { resolve(name: string): string };
    static register?: (url: string, options: object) => void;
    static registerHooks?: (hooks: object) => void;
    static stripTypeScriptTypes(source: string): string;
    static syncBuiltinESMExports(): void;
  }
  export = Module;
}
declare module "acorn" {
  function parse(source: string, options: object): import("./syntax").Node;
}
