/** How start-up code begins a deed. The pipeline is fetched with the first one. */
import { onDemand } from "../platform/on-demand.ts";

export const perform = onDemand(() => import("./perform.ts"), "perform");
export const postDeed = onDemand(() => import("./perform.ts"), "postDeed");
export const answer = onDemand(() => import("./answer.ts"), "answer");
export const passTime = onDemand(() => import("./pass-time.ts"), "passTime");
