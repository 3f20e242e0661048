declare module "@foundryvtt/foundryvtt-cli" {
  /** An entry for which `transformEntry` returns false is not written to the destination. */
  export function extractPack<Entry>(
    source: string,
    destination: string,
    options: { transformEntry(entry: Entry): unknown },
  ): Promise<void>;
}
