// What the recorder uses of node and its two libraries, so that checking types needs no other package.

declare const process: any;
declare const __dirname: string;
declare const Buffer: { from(text: string): Uint8Array };
declare const URL: new (name: string, base: { href: string }) => { href: string };
declare function setInterval(work: () => void, milliseconds: number): { unref(): void };

declare module "fs" {
  function readFileSync(path: string, encoding: string): string;
  function writeFileSync(path: string, text: string): void;
  function writeSync(descriptor: number, data: Int32Array, offset: number, length: number): number;
}
declare module "path" {
  function dirname(path: string): string;
  function isAbsolute(path: string): boolean;
  function join(...parts: string[]): string;
  function resolve(path: string): string;
}
declare module "url" {
  function pathToFileURL(path: string): { href: string };
}
declare module "util" {
  function inspect(value: unknown): string;
  const types: Record<"isMap" | "isProxy" | "isSet" | "isTypedArray", (value: unknown) => boolean>;
}
declare module "module" {
  class Module {
    constructor(id: string);
    filename: string;
    paths: string[];
    _compile(text: string, filename: string): void;
    static _nodeModulePaths(folder: string): string[];
    static createRequire(path: string): { resolve(name: string): string };
  }
  export = Module;
}
declare module "acorn" {
  function parse(source: string, options: object): import("./syntax").Node;
}
declare module "magic-string" {
  class MagicString {
    constructor(source: string);
    appendLeft(index: number, text: string): void;
    prependRight(index: number, text: string): void;
    overwrite(start: number, end: number, text: string, options: { contentOnly: boolean }): void;
  }
  export = MagicString;
}
