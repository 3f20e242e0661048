/** What the welcome card's buttons do. */
import { makeCharacter } from "../dialogs/character-maker.ts";
import { ask } from "../dialogs/fields-dialog.ts";
import { explaining, t } from "../platform/i18n.ts";
import { importsOf, packDocuments, packNamed } from "../platform/packs.ts";
import { seasonAt, secondsLeftInSeason } from "../platform/seasons.ts";
import { isTribe } from "../platform/tribes.ts";
import { openSheet } from "../platform/windows.ts";
import type { Note } from "../rules/deeds/deed.ts";
import type { Field } from "../rules/fields.ts";
import { label, refuse } from "../rules/label.ts";
import { DAY, HOUR } from "../rules/vocabulary.ts";
import { requestDate } from "../writer/later-jobs.ts";
import { bringInHunt, huntersAmong, placeHunters } from "./starter-hunt.ts";

async function openJournal(pack: string): Promise<void> {
  const [journal] = await packDocuments<JournalEntry.Implementation>(pack);
  await openSheet(journal);
}

const MORNING = 8 * HOUR;

/** A new world's clock stands in midwinter, which the ready tribe's stores would not see out. */
function springField(): Field[] {
  const now = game.time.worldTime;
  const field: Field = { name: "spring", label: label("UMBRAL.Welcome.Spring"), type: "flag", initial: now < DAY };
  return seasonAt(now) === "winter" ? [field] : [];
}

/** Whoever is in the world already, from an earlier click or imported by hand, is not brought in twice. */
async function bringInTribe(): Promise<void> {
  const ready = await packDocuments<Actor.Implementation>("characters");
  const hunters = huntersAmong(ready);
  const packed = ready.find(isTribe);
  const [present] = importsOf(packed?.id ?? null).filter(isTribe);
  // A tribe that is in play already gains no new mouths to feed.
  const belongs = (actor: Actor.Implementation): boolean =>
    !present || hunters.includes(actor) || present.system.members.includes(`Actor.${actor.id}`);
  const missing = ready.filter((actor) => !importsOf(actor.id).length && belongs(actor));
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }));
  const fields = hunters
    .filter((actor) => missing.includes(actor))
    .map(({ id, name }, index): Field => ({
      name: id ?? "",
      label: name,
      type: "choice",
      choices: players,
      initial: players[index]?.value,
      optional: true,
    }));
  const spring = present ? [] : springField();
  const asked = [...(players.length ? fields : []), ...spring];
  const preview = (): Note[] => (spring.length ? [{ text: label("UMBRAL.Welcome.WhySpring") }] : []);
  const answers = asked.length ? await ask({ title: t("UMBRAL.Welcome.WhoPlays"), fields: asked, preview }) : {};
  if (!answers) return;
  if (answers.spring) await requestDate({ time: game.time.worldTime + secondsLeftInSeason() + MORNING });

  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = missing.map((actor) => {
    const owner = answers[actor.id ?? ""];
    const ownership = isTribe(actor)
      ? { default: OWNER }
      : { default: OBSERVER, ...(typeof owner === "string" && { [owner]: OWNER }) };
    return { ...game.actors.fromCompendium(actor, { keepId: true }), ownership };
  });
  if (data.length) {
    await Actor.implementation.createDocuments(data, { keepId: true });
    await placeHunters();
  }
  await openSheet(importsOf(packed?.id ?? null)[0]);
}

function forGm(task: () => Promise<void>): () => Promise<unknown> {
  return () => explaining(() => (game.user.isGM ? task() : refuse("UMBRAL.Refusal.GmOnly")));
}

export const WELCOME_ACTIONS = {
  openRules: () => openJournal("rules"),
  makeCharacter: () => makeCharacter(),
  bringInTribe: forGm(bringInTribe),
  bringInHunt,
  openHunt: forGm(() => openJournal("hunt")),
  openYear: forGm(() => openJournal("year")),
  openPack: (_message: unknown, { dataset }: HTMLElement) =>
    Promise.resolve(packNamed(dataset.pack ?? "")?.render(true)),
};
