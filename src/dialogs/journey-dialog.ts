/** Setting out on a journey, and opening the table of what it may meet. */
import { requireTribe } from "../deeds/party.ts";
import type { Tribe } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { isBeing } from "../platform/actors.ts";
import { seasonAt } from "../platform/calendar.ts";
import { explaining, t } from "../platform/i18n.ts";
import { landOf, meetingTable, usableMeetingTable } from "../platform/meetings.ts";
import { oneAtATime } from "../platform/one-at-a-time.ts";
import { catastropheRule } from "../platform/settings.ts";
import { dailyNeed } from "../rules/activities/party.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { choicesOf, type Field, numberParam, readFields, type Reading, textParam } from "../rules/fields.ts";
import { label, Refusal, refuse } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isOneOf, type Land, LANDS, STORES } from "../rules/vocabulary.ts";
import { bestFirst, chancesOf, fewestDays, GUIDING, handsAmong, likelyDays, MOST_KM } from "../rules/year/journey.ts";
import { FRESH_LAND_KM, LAND_TABLE } from "../rules/year/tables.ts";
import { fieldView } from "../views/field-view.ts";
import { agreeOnDate } from "../writer/time/dates.ts";
import { spanFor, travellersOf } from "../writer/time/journeys.ts";
import { spendNow } from "../writer/time/spans.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

export interface JourneyOptions {
  km?: number;
  /** The best at Orientation when left out. */
  guide?: Actor.Implementation;
  /** At the journey's end. The same when left out. */
  land?: Land;
  /** False skips the dialog. */
  dialog?: boolean;
}

type Input = Record<string, unknown>;

function guidesOf(tribe: Tribe): ActorState[] {
  return bestFirst(handsAmong(travellersOf(tribe)), GUIDING);
}

/** Offered only when there is something to choose: a table of the GM's own, or one that has been deleted. */
function tableFields({ system: { meetings } }: Tribe): Field[] {
  const own = game.tables.filter((table) => !landOf(table) || table.uuid === meetings);
  const choices = [
    { value: "land", label: label("UMBRAL.Meeting.OfTheLand") },
    ...own.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  if (meetings && !choices.some(({ value }) => value === meetings))
    choices.push({ value: meetings, label: label("UMBRAL.Meeting.Elsewhere") });
  const field: Field = { name: "meetings", label: label("UMBRAL.Meeting.Table"), type: "choice", choices };
  return choices.length > 1 ? [{ ...field, initial: meetings || "land" }] : [];
}

function read(tribe: Tribe, input: Input): Reading {
  const guides = guidesOf(tribe).map((guide) => {
    const { failure, catastrophe } = chancesOf(guide, GUIDING, catastropheRule());
    const percent = Math.round(100 * (1 - failure - catastrophe));
    return { value: guide.uuid, label: label("UMBRAL.Journey.GuideOdds", { name: guide.name, percent }) };
  });
  const fields: Field[] = [
    { name: "km", label: label("UMBRAL.Journey.Distance"), type: "number", min: 1, max: MOST_KM, decimals: true },
    { name: "guide", label: label("UMBRAL.Journey.Guide"), type: "choice", choices: guides, initial: guides[0]?.value },
    {
      name: "land",
      label: label("UMBRAL.Journey.Land"),
      type: "choice",
      choices: choicesOf("Land", LANDS),
      initial: tribe.system.land,
    },
  ];
  const reading = readFields([...fields, ...tableFields(tribe)], input);
  if (reading.errors.guide) reading.errors.guide = label("UMBRAL.Journey.NotGuide", { name: tribe.name });
  return reading;
}

function outlook(tribe: Tribe, { params }: Reading): Note[] {
  const { land, stores } = tribe.system;
  const travellers = travellersOf(tribe);
  const guide = travellers.find(({ uuid }) => uuid === params.guide);
  const km = numberParam(params, "km");
  if (!land || !guide || !km) return [];
  const days = likelyDays(km, land, seasonAt(game.time.worldTime), chancesOf(guide, GUIDING, catastropheRule()));
  const [fewest, pace] = [fewestDays(km, land), LAND_TABLE[land].km];
  const shortages = STORES.flatMap((store) => {
    const lasts = Math.floor((stores[store] ?? Infinity) / dailyNeed(tribe.system, travellers));
    return lasts < days ? [label(`UMBRAL.Short.${store}`, { days: lasts })] : [];
  });
  const texts = [
    label(km < FRESH_LAND_KM ? "UMBRAL.Journey.TooNear" : "UMBRAL.Journey.Fresh", { km: FRESH_LAND_KM }),
    ...(handsAmong(travellers).length === 1 ? [label("UMBRAL.Journey.Alone", { name: guide.name })] : []),
    ...shortages,
  ];
  const lead = label(days > fewest ? "UMBRAL.Journey.Likely" : "UMBRAL.Journey.Sure", { fewest, days });
  return [{ lead, text: label("UMBRAL.Journey.Pace", { pace }) }, ...texts.map((text) => ({ text }))];
}

class JourneyDialog extends FormDialog<Input> {
  static override DEFAULT_OPTIONS = { ...FormDialog.DEFAULT_OPTIONS, classes: ["umbral-journey-dialog"] };

  private readonly tribe: Tribe;

  constructor(tribe: Tribe, input: Input) {
    super();
    this.tribe = tribe;
    this.input = { ...input, km: input.km ?? FRESH_LAND_KM };
  }

  override get title(): string {
    return t("UMBRAL.Format.Pair", { name: this.tribe.name, details: label("UMBRAL.Journey.Title") });
  }

  protected override view(): DialogView {
    const reading = read(this.tribe, this.input);
    const problems = Object.values(reading.errors);
    return {
      help: t("UMBRAL.Journey.Help"),
      fields: reading.fields.map((field) => fieldView(field, this.input[field.name], this.id)),
      notes: problems.length ? [] : outlook(this.tribe, reading),
      problems,
      confirm: t("UMBRAL.Journey.Go"),
    };
  }

  protected override answer(): Input {
    return this.input;
  }
}

async function begin(tribe: Tribe, input: Input): Promise<CardMessage | null> {
  const { params, errors } = read(requireTribe(tribe), input);
  const [error] = Object.values(errors);
  if (error) throw new Refusal(error);
  const span = spanFor({
    tribe: tribe.uuid,
    guide: textParam(params, "guide"),
    km: numberParam(params, "km") ?? 0,
    done: 0,
    land: isOneOf(LANDS, params.land) ? params.land : "",
  });
  const meetings = params.meetings === "land" ? "" : textParam(params, "meetings");
  await usableMeetingTable(tribe, meetings);
  await agreeOnDate();
  if (meetings !== tribe.system.meetings) await tribe.update({ system: { meetings } });
  return spendNow(span);
}

/** Resolves to the time card of its first stretch, which ends at a meeting or on arrival. */
export function journey(given: Actor.Implementation, options: JourneyOptions = {}): Promise<CardMessage | null> {
  return explaining(async () => {
    const tribe = requireTribe(given);
    const { name } = tribe;
    if (!tribe.system.land) refuse("UMBRAL.Journey.NoLand", { name });
    if (!guidesOf(tribe).length) refuse("UMBRAL.Journey.NoGuide", { name });
    const asked = { ...options, guide: isBeing(options.guide) ? options.guide.uuid : options.guide };
    const input = (options.dialog ?? options.km === undefined) ? await new JourneyDialog(tribe, asked).wait() : asked;
    return input && begin(tribe, input);
  });
}

const afterLastImport = oneAtATime();

/** A shipped table is copied into the world first. Clicks take turns, so that two of them make one copy. */
export function editMeetings(given: Actor.Implementation): Promise<RollTable.Implementation | null> {
  const open = async (): Promise<RollTable.Implementation | null> => {
    const tribe = requireTribe(given);
    const found = await meetingTable(tribe);
    const isShipped = !!found.pack && !tribe.system.meetings;
    // The typings give a result's range as any list on the way out, and want a pair on the way in.
    const copy = (): RollTable.CreateData => game.tables.fromCompendium(found) as RollTable.CreateData;
    const table = isShipped ? await RollTable.implementation.create(copy()) : found;
    await table?.sheet?.render(true);
    return table ?? null;
  };
  return afterLastImport(() => explaining(open));
}
