// What Debian's TypeScript does not know of, in browsers and in node.
declare namespace WebAssembly {
  function promising(entry: Function): (argument: number) => Promise<void>;
  class Suspending {
    constructor(work: (...args: number[]) => Promise<void>);
  }
}
declare const DecompressionStream: new (format: "gzip") => TransformStream;
interface HTMLInputElement {
  oncancel: ((event: Event) => void) | null;
}
interface String {
  toWellFormed(): string;
}

declare module "node:*";
declare const process: { argv: string[] };
