/** What a user has unfolded on a card stays open. Foundry makes a message's element anew whenever it is updated. */

/** For each message, the `data-fold` of each open `<details>`. */
const unfolded = new Map<string, Set<string>>();

export function watchFolds(message: string, content: HTMLElement): void {
  const remember = ({ target }: Event): void => {
    const { open, dataset } = target as HTMLDetailsElement;
    const folds = unfolded.get(message) ?? new Set();
    folds[open ? "add" : "delete"](dataset.fold ?? "");
    unfolded.set(message, folds);
  };
  // This event does not bubble.
  content.addEventListener("toggle", remember, { capture: true });
}

export function reopenFolds(message: string, content: HTMLElement): void {
  for (const details of content.querySelectorAll("details"))
    details.open = !!unfolded.get(message)?.has(details.dataset.fold ?? "");
}
