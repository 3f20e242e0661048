/** What the worked examples start from. They are not rules: the pages work out their results with the rules' code. */
export const EXAMPLES = {
  damage: "2d6+1",
  odds: [
    { dice: 2, uds: [3, 5, 7, 9, 11, 13, 15] },
    { dice: 3, uds: [7, 9, 11, 13, 15] },
  ],
  falls: [0, 3.5, 12, 18, 35, 36],
  burn: 5,
  coldUd: 9,
  debt: 4,
  childhood: [0, 3, 6, 9, 12, 15],
  ages: [5, 10, 15, 48, 60, 75],
  links: [
    "check courage 9",
    "check tracking 11 hidden",
    "damage 2d6",
    "condition poisoned strong",
    "fall 12",
    "fire torch rightHand",
    "asphyxia smoke",
    "cold 9",
    "food 60",
    "prestige 5",
    "activity shelter",
  ],
};
