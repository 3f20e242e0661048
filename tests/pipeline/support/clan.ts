// A couple in a tribe, and short words for what befalls a family.
import { createCharacter, createTribe } from "./builders.ts";
import { DAY, HOUR, openCamp } from "./camp.ts";

export const QUICK = { dialog: false };
/** Early in the default calendar's summer. */
const SUMMER = 160 * DAY + 6 * HOUR;

/** Nobody counts its stores, and its people are dressed for any winter. */
export async function openClan(system = {}, options?) {
  const clothes = { name: "Furs", type: "clothing", system: { cold: 20 } };
  const person = (sex, data = {}) => ({ items: [clothes], system: { sex, prestige: 50, ...data } });
  const camp = await openCamp(person("female", { task: "camp", birthday: 170 }), options);
  const { gm, aila, settled } = camp;
  await camp.tick(SUMMER);
  await settled(camp.cards("jump")[0].answerJump({ live: false }));
  const orok = await createCharacter(gm, "Orok", person("male", { birthday: 20 }));
  const tribe = await settled(createTribe(gm, "Clan", [aila, orok], { system }));
  const applied = async (deed) => {
    const card = await settled(deed);
    await settled(card.applyChanges());
    return card;
  };
  const propose = (suitor = aila, target = orok) => {
    camp.table.dice.script(5, 6);
    return settled(suitor.perform("courtship", { ...QUICK, target, marriage: true })).finally(() =>
      camp.table.dice.seed(1),
    );
  };
  return {
    ...camp,
    orok,
    tribe,
    applied,
    propose,
    add: (name, data = {}, sex = "") => settled(createCharacter(gm, name, person(sex, data))),
    marry: (suitor?, target?) => applied(propose(suitor, target)),
    conceive() {
      camp.table.dice.script(2, 2);
      return applied(aila.perform("conception", { ...QUICK, target: orok })).finally(() => camp.table.dice.seed(1));
    },
    giveBirth(childName = "Nim") {
      camp.table.dice.script(1, 1, 1, 1, 1, 2);
      return applied(aila.perform("childbirth", { ...QUICK, childName })).finally(() => camp.table.dice.seed(1));
    },
    pass: (time) => settled(gm.api.passTime({ actors: [tribe], ...time })),
    undo: (card, how?) => settled(card.undoChanges(how)),
    children: () => gm.game.actors.filter(({ system }) => system.family?.mother === aila.uuid),
    chronicle: () => tribe.system.milestones.map(({ kind }) => kind),
    told: (client = gm) => client.notifications.at(-1)?.text,
  };
}
