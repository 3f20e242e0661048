import { allowDragging, dropItem } from "../links/dragging.ts";
import { actorAt } from "../platform/actors.ts";
import { isHtmlElement } from "../platform/windows.ts";
import { umbralSheet } from "./sheet-base.ts";

const Base = umbralSheet(foundry.applications.sheets.ActorSheetV2);

/** What characters, creatures and tribes have in common: things are dragged to and from their sheets. */
export abstract class UmbralActorSheet extends Base {
  declare readonly document: Actor.Implementation;

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    allowDragging(this.element);
  }

  /** Core takes drops only from a sheet's owners, but anyone may bring a gift. */
  protected _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const row = isHtmlElement(event.target) ? event.target.closest<HTMLElement>("[data-member]") : null;
    const receiver = actorAt(row?.dataset.member) ?? this.document;
    // Within one sheet, a drag sorts the list.
    if (!row && item.actor?.uuid === receiver.uuid) return super._onDropItem(event, item);
    await dropItem(item, receiver);
    return null;
  }
}
