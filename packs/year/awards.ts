/** The prestige that comes before the proposal, whatever the dice do. It must take Tiko to what a marriage needs. */
export const SURE_AWARDS = { flood: 5, song: 10, sea: 10, proof: 5, hunt: 10, gift: 5 } as const;
