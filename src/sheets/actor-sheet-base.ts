import { allowDragging } from "../links/dragging.ts";
import { explaining } from "../platform/i18n.ts";
import { refuse } from "../rules/label.ts";
import { umbralSheet } from "./sheet-base.ts";

const Base = umbralSheet(foundry.applications.sheets.ActorSheetV2);

/** What characters, creatures and tribes have in common: things are dragged to and from their sheets. */
export abstract class UmbralActorSheet extends Base {
  declare readonly document: Actor.Implementation;

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    allowDragging(this.element);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const actor = this.document;
    if (actor.type === "tribe" && !("quantity" in item.system))
      return explaining(() => refuse("UMBRAL.Refusal.NotCarried", { name: item.name }));
    const { handOver, isHandover } = await import("../dialogs/handover-dialog.ts");
    if (!isHandover(item, actor)) return super._onDropItem(event, item);
    await handOver(item, actor);
    return null;
  }
}
