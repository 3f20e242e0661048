/**
 * Stored rows have no ids, and their places shift when one is removed. This numbers them for as long as the page is
 * open, so that an edit reaches the row that the user was looking at.
 */
type Known = (readonly [key: number, json: string])[];

function known(rows: Map<number, object>): Known {
  return [...rows].map(([key, row]) => [key, JSON.stringify(row)]);
}

export class RowKeys {
  private count = 0;
  private seen: Known = [];
  /** What this client is writing. It tells two equal rows apart, as nothing in the stored list can. */
  private expected: Known | undefined;

  next(): number {
    return ++this.count;
  }

  expect(rows: Map<number, object>): void {
    this.expected = known(rows);
  }

  /** An unchanged row keeps its key. So do changed ones, unless rows came or went at the same time. */
  of(stored: readonly object[]): Map<number, object> {
    const texts = stored.map((row) => JSON.stringify(row));
    const changed = texts.join() !== this.seen.map(([, json]) => json).join();
    if (changed && this.expected?.length === stored.length) this.seen = this.expected;
    if (changed) this.expected = undefined;

    const left = [...this.seen];
    const kept = texts.map((text) => {
      const index = left.findIndex(([, json]) => json === text);
      return index < 0 ? undefined : left.splice(index, 1)[0]?.[0];
    });
    const edited = stored.length === this.seen.length ? left : [];
    const rows = new Map(stored.map((row, index) => [kept[index] ?? edited.shift()?.[0] ?? this.next(), row]));
    this.seen = known(rows);
    return rows;
  }
}
