import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Source = Data & { _id: string };
export type Action = "create" | "update" | "delete";

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

/** What system.json and module.json have in common. */
export interface PackageManifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
}

export interface Manifest extends PackageManifest {
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackManifest[];
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Bootstrap {
  generation: Generation;
  language: string;
  theme: "light" | "dark";
  manifest: Manifest;
  modules: PackageManifest[];
  userId: string;
}

export interface World {
  documents: Record<string, Source[]>;
  settings: Data;
  awaitsDemo: boolean;
}

/** One write to sibling documents. Entries are whole sources, differences or bare ids, according to the action. */
export interface Operation {
  action: Action;
  type: string;
  parentUuid: string | null;
  entries: Source[];
  options: Data;
}

export type Request =
  | { kind: "write"; operation: Operation }
  | { kind: "setting"; key: string; value: unknown; options: Data }
  | { kind: "pack"; name: string }
  | { kind: "emit"; channel: string; args: unknown[] };

export interface Welcome {
  kind: "welcome";
  world: World;
  activeUserIds: string[];
  packIndexes: Record<string, Source[]>;
  runDemo: boolean;
}

export type Notice =
  | Welcome
  | { kind: "write"; operation: Operation; userId: string }
  | { kind: "setting"; key: string; value: unknown; options: Data; userId: string }
  | { kind: "pack"; sources: Source[] }
  | { kind: "emit"; channel: string; args: unknown[]; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "done" }
  | { kind: "refusal"; reason: string };

/** Only the connection that made a request sees its id on the notice that answers it. */
export type Envelope<T> = T & { requestId?: number };

export const RELEASES = { 13: { generation: 13, build: 351 }, 14: { generation: 14, build: 367 } } as const;
export const PAUSE_SETTING = "core.paused";
export const TIME_SETTING = "core.time";
