/** The little of Foundry and the system that the suites touch. The full typings would slow `tsc` tenfold. */

export interface Card {
  id: string;
  system: { entries: { actor: string }[] };
  applyChanges(options?: object): Promise<boolean>;
  renderHTML(): Promise<HTMLElement>;
}

export interface Item {
  type: string;
  system: { modes?: string[] };
  toObject(): object;
  rollAttack(options: object): Promise<Card | null>;
}

export interface Actor {
  id: string;
  uuid: string;
  items: { contents: Item[] };
  effects: { size: number };
  system: { age: number; livedUntil: number; stamina: { value: number }; stores: { food: number; hides: number } };
  sheet: {
    constructor: { PARTS: Record<string, { template: string }> };
    _prepareContext(options: object): Promise<object>;
    render(options?: object): Promise<unknown>;
    close(options: object): Promise<unknown>;
  };
  reset(): void;
  createEmbeddedDocuments(type: "Item", data: object[]): Promise<unknown>;
  update(changes: object): Promise<unknown>;
  toggleStatusEffect(status: string, options: object): Promise<unknown>;
  rollCheck(options: object): Promise<Card | null>;
  sufferHazard(hazard: string, options: object): Promise<Card | null>;
}

export interface Sent {
  writes: number;
  bytes: number;
}

interface Scene {
  tokens: Collection;
  createEmbeddedDocuments(type: "Token", data: object[]): Promise<unknown>;
}

interface DocumentClass<Document> {
  createDocuments(data: object[]): Promise<Document[]>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

interface Collection {
  size: number;
  contents: { id: string }[];
}

interface Globals {
  CONFIG: {
    Actor: { documentClass: DocumentClass<Actor> };
    ChatMessage: { documentClass: DocumentClass<Card> };
    Scene: { documentClass: DocumentClass<Scene> };
    Dice: { randomUniform: () => number };
  };
  Hooks: { once(hook: string, listener: () => void): void; callAll: (hook: string, ...args: unknown[]) => unknown };
  foundry: { applications: { handlebars: { renderTemplate: (path: string, context: object) => Promise<string> } } };
  game: {
    actors: Collection;
    messages: Collection;
    packs: { get(id: string): { getDocuments(): Promise<Item[]> } };
    system: { id: string; api: { passTime(options: object): Promise<Card | null> } };
    time: { worldTime: number; advance(seconds: number): Promise<unknown> };
  };
  /** Asks the testbed's server what it has been sent. */
  sentSoFar(): Promise<Sent>;
}

export const page = globalThis as unknown as Globals;
