/** Choosing who leaves with a party, and with how much. */
import { bandOf, type Departure, departureOf, NAME_FIELD, requireTribe, sendParty } from "../deeds/party.ts";
import type { Tribe } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { actorAt, beingAt, beingsAmong, isBeing, namedChoices, selectedBeings } from "../platform/actors.ts";
import { seasonAt } from "../platform/calendar.ts";
import { explaining, listOf, t } from "../platform/i18n.ts";
import { homeOf, livingMembersOf } from "../platform/tribes.ts";
import { dailyNeed, fairShare, type Load, suppliesOf, supplyField } from "../rules/activities/party.ts";
import type { Note } from "../rules/deeds/deed.ts";
import type { Field } from "../rules/fields.ts";
import { label, refuse, term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { STORES } from "../rules/vocabulary.ts";
import { daysServed } from "../rules/year/stores.ts";
import { taskDone } from "../rules/year/work.ts";
import { fieldView } from "../views/field-view.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

/** A store that is left out gives a fair share, and hides and bone give none. */
export interface PartyOptions extends Load {
  members?: Actor.Implementation[];
  name?: string;
  /** False skips the dialog. */
  dialog?: boolean;
}

type Input = Record<string, unknown>;

/** The camp's keepers, if every one of them is going. */
function lastKeepers(home: Tribe, going: readonly string[]): ActorState[] {
  const season = seasonAt(game.time.worldTime);
  const keepers = bandOf(home).living.filter((one) => one.type === "character" && taskDone(one, season) === "camp");
  return home.system.land && keepers.every(({ uuid }) => going.includes(uuid)) ? keepers : [];
}

/** Whoever is selected, or else the players' characters, unless that is everyone. */
export function likelyGoers(home: Tribe): string[] {
  const living = livingMembersOf(home);
  const selected = living.filter((member) => selectedBeings().includes(member));
  const played = living.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const group = [selected, played].find(({ length }) => length && length < living.length) ?? [];
  return group.map(({ uuid }) => uuid);
}

export function keeperWarnings(home: Tribe, { going }: Departure): Note[] {
  const uuids = going.map(({ uuid }) => uuid);
  const names = listOf(lastKeepers(home, uuids).map(({ name }) => name));
  return names ? [{ lead: label("UMBRAL.Party.NoKeeper"), text: label("UMBRAL.Party.Unkept", { names }) }] : [];
}

class PartyDialog extends FormDialog<Input> {
  static override DEFAULT_OPTIONS = { ...FormDialog.DEFAULT_OPTIONS, classes: ["umbral-party-dialog"] };

  private readonly home: Tribe;

  constructor(home: Tribe, input: Input) {
    super();
    this.home = home;
    this.input = { ...input, members: input.members ?? likelyGoers(home) };
  }

  override get title(): string {
    return t("UMBRAL.Format.Pair", { name: this.home.name, details: label("UMBRAL.Party.Form") });
  }

  private notes({ going, load }: Departure): Note[] {
    const { tribe, living } = bandOf(this.home);
    return STORES.flatMap((store) => {
      const [stock, taken, need] = [tribe.stats.stores[store], load[store] ?? 0, dailyNeed(tribe.stats, going)];
      if (stock === null) return [];
      const season = store === "food" && tribe.stats.land ? seasonAt(game.time.worldTime) : undefined;
      const away = daysServed(taken, need, season);
      const home = daysServed(stock - taken, dailyNeed(tribe.stats, living) - need, season);
      return [{ lead: term("Party.Take", store), text: label("UMBRAL.Party.Lasts", { taken, stock, away, home }) }];
    });
  }

  protected override view(): DialogView {
    const band = bandOf(this.home);
    const departure = departureOf(this.home, this.input);
    const { going, problems } = departure;
    const choices = namedChoices(beingsAmong(band.living.map(({ uuid }) => beingAt(uuid))));
    const members: Field = { name: "members", label: label("UMBRAL.Party.Who"), type: "several", choices };
    const shown = (field: Field, blank = ""): object => fieldView(field, this.input[field.name], this.id, blank);
    return {
      help: t("UMBRAL.Party.Help"),
      fields: [
        shown(members),
        ...suppliesOf(band.tribe).map((store) => shown(supplyField(store), String(fairShare(band, going, store)))),
        shown(NAME_FIELD, departure.name),
      ],
      notes: problems.length ? [] : [...keeperWarnings(this.home, departure), ...this.notes(departure)],
      problems,
      confirm: t("UMBRAL.Party.Go"),
    };
  }

  protected override answer(): Input {
    return this.input;
  }
}

/** Resolves to the card, whose `system.actor` is the party's UUID. */
export function formParty(tribe: Actor.Implementation, options: PartyOptions = {}): Promise<CardMessage | null> {
  return explaining(async () => {
    const home = requireTribe(tribe);
    if (homeOf(home)) refuse("UMBRAL.Party.IsParty", { name: home.name });
    const uuidOf = (one: unknown): string => (isBeing(one) ? one.uuid : refuse("UMBRAL.Refusal.NotTarget"));
    const given = { ...options, members: options.members && [options.members].flat().map(uuidOf) };
    const asks = options.dialog ?? !options.members;
    const input = asks ? await new PartyDialog(home, given).wait() : given;
    const card = input && (await sendParty(home, input));
    if (card && asks) await actorAt(card.system.actor)?.sheet?.render(true);
    return card;
  });
}
