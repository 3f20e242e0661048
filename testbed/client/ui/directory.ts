import { ask, confirm } from "../applications/dialog.ts";
import {
  type Actor,
  CONFIG,
  type Document,
  fromUuid,
  game,
  Hooks,
  type Item,
  type JournalEntry,
  manifest,
} from "../core/index.ts";
import { importDocument } from "./compendium.ts";
import { acceptDrops, button, byId, field, fill, h, iconButton, select } from "./dom.ts";
import { type Entry, entryList } from "./entries.ts";
import { openDocument } from "./open.ts";
import { keepDrawn } from "./panel.ts";
import { t } from "./strings.ts";

type Listed = Actor | Item | JournalEntry;

const LEVELS = ["none", "limited", "observer", "owner"] as const;
const INHERIT = "-1";

async function create(documentName: "Actor" | "Item"): Promise<void> {
  const types = Object.keys(manifest.documentTypes?.[documentName] ?? {});
  const label = (type: unknown): string => game.i18n.localize(`TYPES.${documentName}.${type}`);
  const answer = await ask(
    t("create"),
    field(t("name"), h("input", { name: "name", autofocus: true })),
    field(
      t("type"),
      select(
        { name: "type" },
        types.map((type) => [type, label(type)]),
      ),
    ),
  );
  if (!answer) return;
  const name = String(answer.name).trim() || label(answer.type);
  await openDocument(await CONFIG[documentName].documentClass.create({ name, type: answer.type }));
}

async function configureOwnership(subject: Listed): Promise<void> {
  const levels = LEVELS.map((level, value): [string, string] => [String(value), t(level)]);
  const row = (label: string, name: string, choices: [string, string][]): HTMLElement =>
    field(label, select({ name, "data-dtype": "Number" }, choices, subject.ownership[name] ?? INHERIT));
  const players = game.users.filter((user) => !user.isGM);
  const ownership = await ask(
    `${t("ownership")}: ${subject.name}`,
    row(t("everyone"), "default", levels),
    ...players.map((user) => row(user.name, String(user.id), [[INHERIT, t("inherit")], ...levels])),
  );
  if (!ownership) return;
  const chosen = Object.entries(ownership).filter(([, level]) => String(level) !== INHERIT);
  await subject.update({ ownership: Object.fromEntries(chosen) }, { diff: false, recursive: false });
}

async function remove(subject: Listed): Promise<void> {
  if (await confirm(t("delete"), t("deleteQuestion", subject.name))) await subject.delete();
}

function mountDirectory(tab: "actors" | "items" | "journal", documentName: "Actor" | "Item" | "JournalEntry"): void {
  const panel = byId(tab);
  const { isGM } = game.user;
  const entry = (subject: Listed): Entry => ({
    id: String(subject.id),
    uuid: subject.uuid,
    name: subject.name,
    img: "img" in subject && subject.img,
    controls: isGM && [
      iconButton("⚙", t("ownership"), () => configureOwnership(subject), { "data-action": "ownership" }),
      iconButton("×", t("delete"), () => remove(subject), { "data-action": "deleteEntry" }),
    ],
  });
  let listed = "";
  keepDrawn(() => {
    const visible = (game[tab].contents as Listed[]).filter((subject) => subject.visible);
    // Most writes change nothing that a directory shows.
    const listing = JSON.stringify(
      visible.map((subject) => [subject.id, subject.name, "img" in subject && subject.img]),
    );
    if (listing === listed) return;
    listed = listing;
    const creator =
      isGM &&
      documentName !== "JournalEntry" &&
      button(t("create"), () => create(documentName), { "data-action": "createEntry" });
    fill(
      panel,
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, creator)),
      entryList(documentName, visible.map(entry)),
    );
    Hooks.callAll(`render${tab === "journal" ? "Journal" : documentName}Directory`, { element: panel }, panel, {}, {});
  }, [documentName]);
  acceptDrops(panel, async ({ type, uuid }) => {
    const dropped: Document | null = isGM && type === documentName ? await fromUuid(String(uuid)) : null;
    if (dropped && (dropped.pack || dropped.parent)) await importDocument(dropped);
  });
}

export function mountDirectories(): void {
  mountDirectory("actors", "Actor");
  mountDirectory("items", "Item");
  mountDirectory("journal", "JournalEntry");
}
