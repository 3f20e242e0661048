/** Numbered migrations on plain data. To change the stored format, append one: FORMAT_VERSION follows. */

export interface Stored {
  type: string;
  system: { formatVersion?: number } & Record<string, unknown>;
}

export interface Migration {
  actor?: (actor: Stored) => void;
  item?: (item: Stored) => void;
}

/** Entry 0 takes format 1 to format 2. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** A migrated copy, or undefined when the document is already current. */
function migrated(kind: keyof Migration, stored: Stored, migrations: readonly Migration[]): Stored | undefined {
  const pending = migrations.slice((stored.system.formatVersion ?? 1) - 1);
  if (!pending.length) return undefined;
  const copy = structuredClone(stored);
  for (const migration of pending) migration[kind]?.(copy);
  copy.system.formatVersion = migrations.length + 1;
  return copy;
}

export function migrateActor(actor: Stored, migrations = MIGRATIONS): Stored | undefined {
  return migrated("actor", actor, migrations);
}

export function migrateItem(item: Stored, migrations = MIGRATIONS): Stored | undefined {
  return migrated("item", item, migrations);
}

export type Source = Record<string, unknown>;

export function migrate(kind: keyof Migration, system: Source): Source {
  for (const migration of MIGRATIONS) migration[kind]?.({ type: "", system });
  return system;
}
