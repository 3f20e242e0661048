/** A deed of which start-up holds only what buttons and cards need. The rest is fetched when it is first begun. */
import type { Deed } from "./deed.ts";

export type Particulars = Partial<
  Pick<Deed, "title" | "fields" | "problem" | "objection" | "check" | "span" | "preview" | "spends" | "resolve">
>;

/** The outline says whether there is a `check` or a `span` at all, since that much is read before the rest has come. */
export function deferred(outline: Deed, load: () => Promise<Particulars>): Deed {
  let own: Particulars = {};
  const ready = async (): Promise<Particulars> => (own = await load());
  const { check, span } = outline;
  return {
    ...outline,
    ready,
    title: (situation) => (own.title ?? outline.title)(situation),
    fields: (situation) => own.fields?.(situation) ?? [],
    problem: (situation) => outline.problem?.(situation) ?? own.problem?.(situation),
    objection: (situation) => outline.objection?.(situation) ?? own.objection?.(situation),
    check(situation) {
      const spec = check?.(situation);
      return spec && { ...spec, ...own.check?.(situation) };
    },
    ...(span && { span: (situation) => (own.span ?? span)(situation) }),
    preview: (situation) => own.preview?.(situation) ?? [],
    spends: (situation) => own.spends?.(situation) ?? [],
    resolve: async (situation, thrown) => (await ready()).resolve?.(situation, thrown) ?? {},
  };
}
