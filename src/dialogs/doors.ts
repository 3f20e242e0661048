/** The dialogs that start-up code may open. Importing one directly would make every page load it. */
import { onDemand } from "../platform/on-demand.ts";

export const confirmDeed = onDemand(() => import("./deed-dialog.ts"), "confirmDeed");
export const makeCharacter = onDemand(() => import("./character-maker.ts"), "makeCharacter");
export const chooseActor = onDemand(() => import("./choose-actor.ts"), "chooseActor");
export const callFor = onDemand(() => import("./call-for.ts"), "callFor");
export const callAmbush = onDemand(() => import("./ambush.ts"), "callAmbush");
export const formParty = onDemand(() => import("./party-dialog.ts"), "formParty");
export const rejoin = onDemand(() => import("../deeds/party.ts"), "rejoin");
export const journey = onDemand(() => import("./journey-dialog.ts"), "journey");
export const editMeetings = onDemand(() => import("./journey-dialog.ts"), "editMeetings");
export const award = onDemand(() => import("./award.ts"), "award");
export const giveHeir = onDemand(() => import("./heir.ts"), "giveHeir");
export const addToChronicle = onDemand(() => import("./chronicle.ts"), "addToChronicle");
