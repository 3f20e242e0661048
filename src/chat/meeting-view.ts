/** What a journey has met, for a GM to tell. It is read from the table, whose HTML the server has cleaned. */
import type { CardMessage } from "../documents/chat-message.ts";
import { t } from "../platform/i18n.ts";

export interface MeetingView {
  name: string;
  html: string;
}

async function resultView(uuid: unknown): Promise<MeetingView> {
  const result: unknown = await fromUuid(String(uuid)).catch(() => null);
  if (!(result instanceof TableResult)) return { name: t("UMBRAL.Meeting.ResultGone"), html: "" };
  const { name, description, documentUuid, type } = result;
  const link = type === "document" && documentUuid ? `<p>@UUID[${documentUuid}]</p>` : "";
  const { TextEditor } = foundry.applications.ux;
  return { name, html: await TextEditor.implementation.enrichHTML(link + description, { secrets: true }) };
}

export async function meetingViews({ author, system: { params } }: CardMessage): Promise<MeetingView[]> {
  if (!game.user.isGM || !author?.isGM) return [];
  const results = [params.meeting ?? []].flat();
  return results.length ? Promise.all(results.map(resultView)) : [{ name: t("UMBRAL.Meeting.NoResult"), html: "" }];
}
