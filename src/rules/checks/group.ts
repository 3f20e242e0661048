/** A check that several people make together. */

/**
 * The group succeeds when half or more do. Each result is undefined while that roll is still to come, and so is the
 * verdict while those rolls could change it.
 */
export function groupSucceeds(results: readonly (boolean | undefined)[]): boolean | undefined {
  if (!results.length) return undefined;
  const share = (result: boolean): number => results.filter((one) => one === result).length / results.length;
  if (share(true) >= 1 / 2) return true;
  return share(false) > 1 / 2 ? false : undefined;
}
