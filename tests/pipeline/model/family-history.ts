// A history of a family on a land: weddings, births by a card and by the clock, deaths, awards and practice.
import { LandHistory } from "./land-history.ts";

export class FamilyHistory extends LandHistory {
  override cardActs = ["card", "days", "days", "goOn", "birth", "wedding", "death", "award", "award", "practice"];
  override otherActs = ["poolEdit", "toggle", "tick", "orders"];

  person = () => this.pick([...this.camp.beings.slice(0, 3), ...this.camp.children()]);

  birth() {
    const [aila] = this.camp.beings;
    return this.card({
      actor: aila,
      id: "childbirth",
      options: { targets: [aila], childName: `Child ${this.events.length}` },
    });
  }

  wedding() {
    const [actor, target] = this.shuffled(this.camp.beings.slice(0, 2));
    // Marrying again after a death that is then undone is the writer's to mend, and not the card's.
    if (actor.system.family.spouse) return undefined;
    return this.card({ actor, id: "courtship", options: { targets: [target], marriage: true, bonus: 9 } });
  }

  death() {
    return this.card({ actor: this.person(), id: "damage", options: { amount: 60 } });
  }

  award() {
    const targets = [...new Set([this.person(), this.person()])];
    const options = { targets, prestige: this.pick([-3, 5, 10]), reason: `Deed ${this.events.length}` };
    return this.card({ actor: targets[0], id: "award", options });
  }

  practice() {
    return this.card({ actor: this.camp.beings[0], id: "practise", options: {} });
  }
}
