export * from "./builders.ts";
export { Client } from "./client.ts";
export { storedWorld } from "./stored-world.ts";
export { GENERATIONS, openTable, Table } from "./table.ts";
export * from "./camp.ts";
export * from "./clan.ts";
