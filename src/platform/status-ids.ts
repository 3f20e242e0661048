/**
 * A status's effect has the same id on every actor, so nobody can have it twice. Foundry wants 16 letters or digits.
 * A short word is spelt out. Any other id is hashed behind a digit, with which no word begins.
 */
export function effectIdOf(status: string): string {
  if (/^[a-z]{1,13}$/i.test(status)) return `umb${status}`.padEnd(16, "0");
  let hash = 0n;
  for (const letter of status) hash = (hash * 1_000_003n + BigInt(letter.charCodeAt(0))) % (2n ** 61n - 1n);
  return `umb1${hash.toString(36).padStart(12, "0")}`;
}
