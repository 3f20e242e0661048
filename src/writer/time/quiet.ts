/** How long the clock can tick with nobody to look at. */
let quiet: { until: number; isCurrent: () => boolean } | undefined;

/** Whether it is known that nothing would happen to anyone by this time. Any change to an actor makes it unknown. */
export function isQuietUntil(time: number): boolean {
  return !!quiet?.isCurrent() && time < quiet.until;
}

export function noteQuiet(known: typeof quiet): void {
  quiet = known;
}
