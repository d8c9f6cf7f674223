// The little of Node that our scripts use. Its own types come only with some builds of it.
declare module "fs" {
  function readFileSync(file: string | number, encoding: "utf8"): string;
}
declare module "vm" {
  function runInThisContext(source: string): unknown;
  class Script {
    constructor(source: string, options: {filename: string});
    runInThisContext(): unknown;
  }
}
declare const __dirname: string;
declare const process: {stdout: {write(text: string): boolean}};
declare function require(name: string): unknown;
