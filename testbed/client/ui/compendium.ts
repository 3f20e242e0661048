import { ApplicationV2 } from "../applications/application.ts";
import type { Data } from "../applications/types.ts";
import { type CompendiumCollection, type Document, fromUuid, game, manifest } from "../core/index.ts";
import { button, byId, fill, h, iconButton } from "./dom.ts";
import { entryList } from "./entries.ts";
import { notifications } from "./notifications.ts";
import { t } from "./strings.ts";

const WIDTH = 300;

/** Copies a document into the world, remembering where it came from. */
export async function importDocument(original: Document): Promise<Document | undefined> {
  const { _id, folder: _folder, ownership: _ownership, ...data } = original.toObject();
  const _stats = original.pack ? { compendiumSource: original.uuid } : {};
  return (original.constructor as typeof Document).create({ ...data, _stats });
}

async function importEntry(uuid: string, name: string): Promise<void> {
  const original = await fromUuid(uuid);
  if (original && (await importDocument(original))) notifications.info(h("p", {}, t("imported", name)).innerHTML);
}

function filterEntries(list: HTMLElement, query: string): void {
  for (const row of list.querySelectorAll<HTMLElement>(".directory-item")) {
    row.hidden = !row.textContent.toLowerCase().includes(query.toLowerCase());
  }
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["compendium-directory"], window: { resizable: true } };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName } = this.collection;
    const entries = (await this.collection.getIndex()).map(({ _id, uuid, name, img }) => ({
      id: _id,
      uuid,
      name,
      img,
      controls:
        game.user.isGM && iconButton("↓", t("import"), () => importEntry(uuid, name), { "data-action": "import" }),
    }));
    const list = entryList(documentName, entries);
    const search = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search") });
    search.addEventListener("input", () => filterEntries(list, search.value));
    return [search, list];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    fill(content, result);
  }
}

const windows = new Map<string, Compendium>();

/** Opens beside the sidebar, clear of a sheet in its default place. */
export function renderPack(pack: CompendiumCollection, options: Data): Promise<ApplicationV2> {
  const window =
    windows.get(pack.collection) ??
    new Compendium({
      collection: pack,
      id: `compendium-${pack.collection.replaceAll(".", "_")}`,
      window: { title: pack.metadata.label },
      position: {
        top: 42,
        left: byId("sidebar").offsetLeft - WIDTH - 8,
        width: WIDTH,
        height: Math.min(720, innerHeight - 180),
      },
    });
  windows.set(pack.collection, window);
  return window.render(options);
}

interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

function folderPaths(folders: PackFolder[] = [], prefix = ""): [pack: string, path: string][] {
  return folders.flatMap(({ name, packs = [], folders: children }) => [
    ...packs.map((pack): [string, string] => [pack, prefix + name]),
    ...folderPaths(children, `${prefix}${name} / `),
  ]);
}

export function mountPacks(): void {
  const paths = new Map(folderPaths((manifest as { packFolders?: PackFolder[] }).packFolders));
  const groups = new Map<string, HTMLElement[]>();
  for (const pack of game.packs.filter(({ visible }) => visible)) {
    const path = paths.get(pack.metadata.name) ?? "";
    const opener = button(pack.metadata.label, () => pack.render(true), { class: "entry-name" });
    groups.set(path, [
      ...(groups.get(path) ?? []),
      h("li", { class: "directory-item", "data-pack": pack.collection }, opener),
    ]);
  }
  const rows = [...groups].map(([path, packs]) => [path !== "" && h("li", { class: "testbed-heading" }, path), packs]);
  fill(byId("compendium"), h("ol", { class: "directory-list" }, rows));
}
