import {
  type ActiveEffect,
  type Actor,
  type Document,
  fromUuid,
  Hooks,
  type Item,
  type TokenDocument,
} from "../core/index.ts";
import { getDragEventData, setDragData } from "../ui/dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Data, RenderOptions } from "./types.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        if (canDrag) void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = this._canDragDrop("");
    this.element.ondragover = (event) => {
      if (!canDrop) return;
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (canDrop) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if ("link" in (event.target as HTMLElement).dataset) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped as Item);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped as Actor);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped as ActiveEffect);
    return null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Document | null> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    return !this.actor.isOwner || effect.target === this.actor ? null : this.#copy(effect);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid !== this.actor.uuid) return this.#copy(item);
    return (await this._onSortItem(event, item))?.length ? item : null;
  }

  async #copy(original: Document): Promise<Document | null> {
    const [copy] = await this.actor.createEmbeddedDocuments(original.documentName, [original.toObject()]);
    return copy ?? null;
  }

  /** Moves the item to the place of the row it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return undefined;
    const ids = [...row.parentElement.children].flatMap((sibling) => (sibling as HTMLElement).dataset.itemId ?? []);
    const order = ids
      .filter((id) => id !== item.id)
      .toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, String(item.id));
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
  }
}
