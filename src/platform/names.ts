/** What things are called in all of the system's languages. Foundry loads only the reader's, so the others are fetched. */
import { formKey, label } from "../rules/label.ts";
import type { Lookup } from "../rules/link-words.ts";
import { byNames } from "../rules/names.ts";
import { translateAs } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const files = new Map<string, Promise<object>>();

async function fetchFile(path: string): Promise<object> {
  try {
    const response = await fetch(path);
    return (await response.json()) as object;
  } catch (error) {
    // The reader's own language still works, and the next link tries again.
    console.warn(error);
    files.delete(path);
    return {};
  }
}

function languageFiles(): Promise<object[]> {
  const root = `systems/${SYSTEM_ID}/`;
  const others = [...game.system.languages].filter(({ lang }) => lang !== game.i18n.lang);
  return Promise.all(
    others.map(({ path }) => {
      // Foundry may have put the system's folder before the manifest's path, and a host its own address.
      const whole = /^https?:/.test(path) ? path : foundry.utils.getRoute(root + path.split(root).at(-1));
      const file = files.get(whole) ?? fetchFile(whole);
      files.set(whole, file);
      return file;
    }),
  );
}

/** Asks for each name as it is needed, so it knows a GM's own skills and conditions as they are now. */
export async function inAnyLanguage(): Promise<Lookup> {
  const others = await languageFiles();
  return byNames((group, id) => {
    const key = `UMBRAL.${group}.${id}`;
    const keys = [key, formKey(key, "female")];
    return [
      ...(["plain", "female"] as const).map((form) => translateAs(label(key), form)),
      ...others.flatMap((file) => keys.map((one) => foundry.utils.getProperty(file, one))),
    ];
  });
}
