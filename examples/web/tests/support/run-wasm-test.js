// Cargo's runner for tests built for wasm32-unknown-unknown, which has no way to print. A failed
// assertion traps, and the stack of the trap names the test.

import { readFile } from "node:fs/promises";

Error.stackTraceLimit = 40;

const module = await WebAssembly.compile(await readFile(process.argv[2]));
/** @type {Record<string, Record<string, () => never>>} */
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`a vector called out of the wasm, to ${name}`);
  };
}
const { main } = (await WebAssembly.instantiate(module, imports)).exports;
process.exitCode = /** @type {(argc: number, argv: number) => number} */ (main)(0, 0);
console.log(process.exitCode === 0 ? "ok" : "FAILED");
