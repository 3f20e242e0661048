/** What a user has folded or unfolded on a card stays so. Foundry makes a message's element anew whenever it is updated. */

/** For each message, whether each `<details>` is open, by its `data-fold`. */
const unfolded = new Map<string, Map<string, boolean>>();

export function watchFolds(message: string, content: HTMLElement): void {
  const remember = ({ target }: Event): void => {
    const { open, dataset } = target as HTMLDetailsElement;
    if (dataset.fold)
      unfolded.set(message, (unfolded.get(message) ?? new Map<string, boolean>()).set(dataset.fold, open));
  };
  // This event does not bubble.
  content.addEventListener("toggle", remember, { capture: true });
}

export function reopenFolds(message: string, content: HTMLElement): void {
  for (const details of content.querySelectorAll("details"))
    details.open = unfolded.get(message)?.get(details.dataset.fold ?? "") ?? details.open;
}
