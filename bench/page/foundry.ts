/** The little of Foundry and the system that the suites touch. The full typings would slow `tsc` tenfold. */

export interface Card {
  id: string;
  system: { entries: unknown[] };
  applyChanges(options?: object): Promise<boolean>;
  renderHTML(): Promise<HTMLElement>;
}

export interface Item {
  type: string;
  toObject(): object;
  rollAttack(options: object): Promise<Card | null>;
}

export interface Actor {
  uuid: string;
  items: { contents: Item[] };
  effects: { size: number };
  system: { age: number; stores: { food: number } };
  sheet: {
    constructor: { PARTS: Record<string, { template: string }> };
    _prepareContext(options: object): Promise<object>;
  };
  reset(): void;
  toggleStatusEffect(status: string, options: object): Promise<unknown>;
  rollCheck(options: object): Promise<Card | null>;
  sufferHazard(hazard: string, options: object): Promise<Card | null>;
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
    Dice: { randomUniform: () => number };
  };
  Hooks: { once(hook: string, listener: () => void): void };
  foundry: { applications: { handlebars: { renderTemplate(path: string, context: object): Promise<string> } } };
  game: {
    actors: Collection;
    messages: Collection;
    packs: { get(id: string): { getDocuments(): Promise<Item[]> } };
    system: { id: string; api: { passTime(options: object): Promise<Card | null> } };
    time: { advance(seconds: number): Promise<unknown> };
  };
  /** Asks the testbed's server how many writes it has been sent. */
  writeRequests(): Promise<number>;
}

export const page = globalThis as unknown as Globals;
