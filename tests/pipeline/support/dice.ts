import { seededRandom } from "../../../testbed/headless/random.ts";

/** The dice of a whole table. Whichever client rolls next gets the next face. */
export class Dice {
  /** The scripted faces that are yet to be rolled. */
  left: number[] = [];
  #random: (() => number) | undefined = seededRandom(1);

  /** The next dice show these faces, and rolling one more is an error. */
  script(...faces: number[]) {
    this.left = faces;
    this.#random = undefined;
  }

  /** From now on dice are random, in the same way for the same seed. */
  seed(seed: number) {
    this.left = [];
    this.#random = seededRandom(seed);
  }

  /** Takes over a client's `CONFIG.Dice.randomUniform`, which is not told the size of the die that asks. */
  rig({ CONFIG, foundry }) {
    const { prototype } = foundry.dice.terms.Die;
    const { randomFace } = prototype;
    let rolling;
    prototype.randomFace = function () {
      rolling = { sides: this.faces, faceOf: (draw: number) => this.mapRandomFace(draw) };
      return randomFace.call(this);
    };
    CONFIG.Dice.randomUniform = () => this.#random?.() ?? this.#scriptedDraw(rolling);
  }

  #scriptedDraw({ sides, faceOf }) {
    const face = this.left.shift();
    if (face === undefined) throw new Error(`The script has no face left for a d${sides}.`);
    const draw = Array.from({ length: sides }, (_, step) => (step + 0.5) / sides).find((one) => faceOf(one) === face);
    if (draw === undefined) throw new Error(`A d${sides} cannot show ${face}.`);
    return draw;
  }
}
