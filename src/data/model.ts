type Base = foundry.abstract.TypeDataModel<Record<never, never>, foundry.abstract.Document.Any>;

/**
 * A TypeDataModel whose data has the rules' own type. One interface then serves the rules and the documents, and a test
 * checks each schema against the data that the rules expect.
 */
export function modelOf<Data extends object>(): abstract new (...args: never[]) => Base & Data {
  return foundry.abstract.TypeDataModel as unknown as abstract new (...args: never[]) => Base & Data;
}
