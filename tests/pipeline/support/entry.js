// What a headless client loads: the system, and a way for tests to reach that client's own copy of any module.
import "../../../src/main.ts";

export const modules = import.meta.glob("./**/*.ts", { base: "../../../src" });
