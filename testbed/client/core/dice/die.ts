import { CONFIG } from "../config.ts";

export interface DieData {
  number?: number;
  faces?: number;
  results?: { result: number; active: boolean }[];
  options?: { flavor?: string };
}

export class Die {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
  options: { flavor?: string };

  constructor({ number = 1, faces = 6, results = [], options = {} }: DieData = {}) {
    this.number = number;
    this.faces = faces;
    this.results = results;
    this.options = options;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }
  get values(): number[] {
    return this.results.map(({ result }) => result);
  }
  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }
}
