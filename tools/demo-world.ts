// Fills an empty world with something to play. It runs once, in a GM's browser, through Foundry's public API.

interface FoundryDocument {
  id: string;
  name: string;
  toObject(): object;
}

interface PackItem extends FoundryDocument {
  system: { slug: string };
}

interface DemoActor extends FoundryDocument {
  uuid: string;
  getTokenDocument(data: object): Promise<FoundryDocument>;
}

interface DemoScene extends FoundryDocument {
  thumb: string;
  grid: { size: number };
  activate(): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[]): Promise<unknown>;
}

interface Pack {
  getDocuments<Entry>(): Promise<Entry[]>;
}

declare const Actor: { create(data: object): Promise<DemoActor> };
declare const game: {
  i18n: { lang: string };
  system: { id: string };
  users: { getName(name: string): FoundryDocument | undefined };
  packs: { get(id: string): Pack | undefined };
  scenes: {
    active?: DemoScene;
    importFromCompendium(pack: Pack, id: string, data: object, options: object): Promise<DemoScene>;
  };
};

const NONE = 0;
const OWNER = 3;

const TEXT = {
  en: {
    hunter: "The tribe's best tracker. She has followed these wolves since the first snow.",
    keeper: "He carries the embers from camp to camp, and has never let them die.",
    wolf: "Wolf",
    wolfStory: "Lean after a long winter. Hunger has made it bold.",
    bite: "Bite",
    tribe: "The Ember Tribe",
    tribeStory:
      "Two are left of those who crossed the pass. They live on what they find, and nobody counts their stores.",
  },
  es: {
    hunter: "La mejor rastreadora de la tribu. Sigue a estos lobos desde la primera nevada.",
    keeper: "Lleva las brasas de un campamento a otro y nunca las ha dejado morir.",
    wolf: "Lobo",
    wolfStory: "Flaco tras un largo invierno. El hambre lo ha vuelto atrevido.",
    bite: "Mordisco",
    tribe: "La tribu de las Brasas",
    tribeStory:
      "Solo quedan dos de quienes cruzaron el paso. Viven de lo que encuentran y nadie lleva la cuenta de sus reservas.",
  },
};

function portrait({ icon }: { icon: string }): string {
  return `systems/${game.system.id}/icons/${icon}.svg`;
}

function scores(values: Record<string, number>): object {
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value }]));
}

function ownedBy(...names: string[]): object {
  const users = names.flatMap((name) => game.users.getName(name) ?? []);
  return { default: NONE, ...Object.fromEntries(users.map(({ id }) => [id, OWNER])) };
}

async function packItems(language: string): Promise<(...slugs: string[]) => object[]> {
  const items: PackItem[] = [];
  for (const pack of ["weapons", "clothing", "gear", "traits"]) {
    items.push(...((await game.packs.get(`${game.system.id}.${pack}-${language}`)?.getDocuments<PackItem>()) ?? []));
  }
  return (...slugs) =>
    slugs.map((slug) => {
      const item = items.find(({ system }) => system.slug === slug);
      if (!item) throw new Error(`The demo world needs "${slug}", which is in no pack.`);
      return item.toObject();
    });
}

/** The starter hunt's ford takes the place of the new world's bare scene. */
async function openFord(language: string): Promise<DemoScene> {
  const pack = game.packs.get(`${game.system.id}.scenes-${language}`);
  const packed = (await pack?.getDocuments<DemoScene>())?.find(({ thumb }) => thumb.endsWith("/ford.svg"));
  if (!pack || !packed) throw new Error("The demo world needs the ford, which is in no pack.");
  const bare = game.scenes.active;
  const ford = await game.scenes.importFromCompendium(pack, packed.id, {}, { keepId: true });
  await ford.activate();
  await bare?.delete();
  return ford;
}

async function place(scene: DemoScene, marks: [actor: DemoActor, column: number, row: number][]): Promise<void> {
  const { size } = scene.grid;
  const tokens = [];
  for (const [actor, column, row] of marks)
    tokens.push((await actor.getTokenDocument({ x: column * size, y: row * size })).toObject());
  await scene.createEmbeddedDocuments("Token", tokens);
}

export default async function createDemoWorld(): Promise<void> {
  const language = game.i18n.lang === "es" ? "es" : "en";
  const text = TEXT[language];
  const carrying = await packItems(language);

  const hunter = await Actor.create({
    name: "Iria",
    type: "character",
    img: portrait({ icon: "spear-feather" }),
    ownership: ownedBy("Player 1"),
    system: {
      people: "sapiens",
      sex: "female",
      age: 24,
      prestige: 20,
      characteristics: scores({ agility: 14, dexterity: 13, perception: 15, size: 9 }),
      skills: scores({ melee: 1, throwing: 2, dodge: 1, stealth: 1, tracking: 2 }),
      biography: `<p>${text.hunter}</p>`,
    },
    items: carrying("stone-spear", "sling", "hide-tunic", "fur-leggings", "vixen", "antidote", "stimulant"),
  });
  const keeper = await Actor.create({
    name: "Orok",
    type: "character",
    img: portrait({ icon: "caveman" }),
    ownership: ownedBy("Player 2"),
    system: {
      people: "neanderthal",
      sex: "male",
      age: 31,
      prestige: 35,
      characteristics: scores({ strength: 17, constitution: 14, size: 13, agility: 8 }),
      skills: scores({ melee: 2, brawl: 1, firemaking: 2, cold: 1, courage: 1 }),
      biography: `<p>${text.keeper}</p>`,
    },
    items: carrying("stone-axe", "huge-rock", "bearskin-cloak", "salamander", "fermented-drink", "drug"),
  });
  const wolf = await Actor.create({
    name: text.wolf,
    type: "creature",
    img: portrait({ icon: "wolf-head" }),
    system: {
      characteristics: scores({ agility: 14, perception: 17, size: 8, intelligence: 5 }),
      skills: scores({ brawl: 2, notice: 2, stealth: 1, tracking: 3 }),
      stamina: { value: 18, max: 18 },
      protection: 1,
      yield: { food: 15, hides: 1 },
      movement: { walk: 12, run: 36 },
      biography: `<p>${text.wolfStory}</p>`,
    },
    items: [
      {
        name: text.bite,
        type: "weapon",
        img: portrait({ icon: "fangs" }),
        system: { slug: "bite", damage: "1d6+2", range: null, durability: null, modes: ["melee"], meleeSkill: "brawl" },
      },
    ],
  });
  await Actor.create({
    name: text.tribe,
    type: "tribe",
    ownership: ownedBy("Player 1", "Player 2"),
    system: {
      members: [hunter.uuid, keeper.uuid],
      // Time passes for every tribe, and one with counted stores and no land would starve while another is played.
      stores: { food: null, water: null },
      biography: `<p>${text.tribeStory}</p>`,
    },
  });

  await place(await openFord(language), [
    [hunter, 7, 7],
    [keeper, 5, 8],
    [wolf, 17, 7],
    [wolf, 19, 9],
    [wolf, 20, 6],
  ]);
}
