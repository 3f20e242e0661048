import { canvas, type Combat, type Combatant, CONFIG, game } from "../core/index.ts";
import { button, byId, field, fill, h, iconButton, picture } from "./dom.ts";
import { openDocument } from "./open.ts";
import { keepDrawn } from "./panel.ts";
import { type StringKey, t } from "./strings.ts";

async function addTokens(): Promise<void> {
  const { controlled, placeables } = canvas.tokens;
  const combat =
    game.combat ??
    ((await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id ?? null, active: true })) as Combat);
  const joining = (controlled.length ? controlled : placeables).filter(
    ({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id),
  );
  const data = joining.map(({ id, document }) => ({
    tokenId: id,
    sceneId: canvas.scene?.id,
    actorId: document.actorId,
    hidden: document.hidden,
  }));
  if (data.length) await combat.createEmbeddedDocuments("Combatant", data);
}

/** As in core, the mark and the status for the defeated go on and off together. */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

function skipDefeatedBox(): HTMLElement {
  const settings = game.settings.get("core", "combatTrackerConfig") as Combat["settings"];
  const { skipDefeated } = settings;
  const onchange = (): unknown =>
    game.settings.set("core", "combatTrackerConfig", { ...settings, skipDefeated: !skipDefeated });
  return field(
    t("skipDefeated"),
    h("input", { type: "checkbox", name: "skipDefeated", checked: skipDefeated, onchange }),
  );
}

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const active = combat.started && combat.combatant === combatant;
  const roll = (): unknown => combat.rollInitiative([String(combatant.id)]);
  return h(
    "li",
    {
      class: `combatant directory-item${active ? " active" : ""}${combatant.isDefeated ? " defeated" : ""}`,
      "data-combatant-id": combatant.id,
      "aria-current": active && "true",
    },
    picture(combatant.img),
    button(combatant.name, () => openDocument(combatant.actor), { class: "entry-name" }),
    combatant.initiative === null
      ? combatant.isOwner && iconButton("⚄", t("rollInitiative"), roll, { "data-action": "rollInitiative" })
      : h("strong", { class: "token-initiative" }, combatant.initiative),
    game.user.isGM &&
      iconButton("☠", t("defeated"), () => toggleDefeated(combatant), {
        "data-action": "toggleDefeated",
        "aria-pressed": String(combatant.isDefeated),
      }),
    game.user.isGM && iconButton("×", t("delete"), () => combatant.delete()),
  );
}

function controls(combat: Combat): (HTMLElement | false)[] {
  const { isGM } = game.user;
  const control = (action: StringKey, run: () => unknown): HTMLElement =>
    button(t(action), run, { "data-action": action });
  return [
    isGM && !combat.started && control("startCombat", () => combat.startCombat()),
    isGM && combat.started && control("previousTurn", () => combat.previousTurn()),
    combat.started && (isGM || !!combat.combatant?.isOwner) && control("nextTurn", () => combat.nextTurn()),
    isGM && control("endCombat", () => combat.delete()),
  ];
}

export function drawCombatTracker(): void {
  const { combat, user } = game;
  const status = combat?.started ? t("round", combat.round) : t(combat ? "notStarted" : "noCombat");
  fill(
    byId("combat"),
    h(
      "header",
      { class: "testbed-row" },
      h("strong", { class: "encounter-title" }, status),
      user.isGM &&
        button(t("addTokens"), addTokens, { "data-action": "addTokens", "data-tooltip-text": t("addTokensHint") }),
      user.isGM && combat && iconButton("⚄", t("rollInitiative"), () => combat.rollAll(), { "data-action": "rollAll" }),
    ),
    h(
      "ol",
      { class: "directory-list combat-tracker" },
      combat?.turns.filter(({ hidden }) => user.isGM || !hidden).map((turn) => combatantRow(combat, turn)),
    ),
    user.isGM && combat && skipDefeatedBox(),
    combat && h("footer", { class: "form-footer" }, controls(combat)),
  );
}

export function mountCombatTracker(): void {
  keepDrawn(drawCombatTracker, ["Combat", "Combatant", "Scene", "Token", "ActiveEffect", "Setting"]);
}
