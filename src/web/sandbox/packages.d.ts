// What the sandbox uses of the packages that the site has in packages/, and of V8.

declare module "acorn" {
  function parse(source: string, options: object): any;
}
declare module "buffer" {
  const Buffer: Record<"concat" | "from", (...given: any[]) => any>;
}
declare module "events" {
  class EventEmitter {
    [member: string]: any;
  }
  export = EventEmitter;
}
declare module "inspect" {
  function format(...values: unknown[]): string;
  function formatWithOptions(options: object, ...values: unknown[]): string;
  function getStringWidth(text: string): number;
  function inspect(value: unknown, options?: object): string;
  function stripVTControlCharacters(text: string): string;
}
declare module "path" {
  const posix: Record<"basename" | "dirname" | "relative" | "resolve", (...paths: string[]) => string>;
  export = posix;
}

interface ErrorConstructor {
  stackTraceLimit: number;
}
