import type HandlebarsLibrary from "handlebars";
import { fault } from "../core/strict.ts";
import { coreHelpers } from "./handlebars-helpers.ts";

/** The page's own copy, whose registry the system shares. */
const library = (): typeof HandlebarsLibrary =>
  (globalThis as unknown as { Handlebars: typeof HandlebarsLibrary }).Handlebars;

export function registerCoreHelpers(): void {
  library().registerHelper(coreHelpers(library()));
}

async function compile(path: string): Promise<HandlebarsLibrary.TemplateDelegate> {
  if (!path.startsWith("systems/")) fault(`The template path "${path}" must start with "systems/".`);
  const response = await fetch(`/${path}`);
  if (!response.ok) fault(`The template "${path}" does not exist.`);
  return library().compile(await response.text(), { preventIndent: true });
}

/** The registry of partials is the cache, so every loaded template is also a partial. */
export async function getTemplate(path: string, id = path): Promise<HandlebarsLibrary.TemplateDelegate> {
  const template = library().partials[id] ?? (await compile(path));
  library().registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    return fault(`${path} failed to render: ${(error as Error).message}`);
  }
}
