// Finds what a French player should not have to read: ids, and the words of the English game.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "#api/manifest";

const ROOT = join(import.meta.dirname, "../../../..");
const ID = /\p{L}[:_]\p{L}|\p{Ll}{3}\d|[{}]/u;

/** The game's own names, which its French wiki uses too. */
const NAMES = `boost boosts cookie cookies dough gang gangs gems harvest hub jump koth miel minecake
  pet pets shards skin skins token tokens void xp`;
/** These are French words too. */
const SHARED = `an as ascension auto brownie caramel chance double fragment fragments gains grades guide
  ii iii info iv max min mine mines moment multi nougat options or page podium pollen prestige rare
  rival site sorbet stats stock surface tab type vote zone`;

export class Proofreader {
  readonly #english: Set<string>;

  constructor({ worlds, items, currencies, commands }: Manifest) {
    const texts = readFileSync(join(ROOT, "config/texts/en.yml"), "utf8").match(/".*"/g) ?? [];
    const sentences = texts.map((text) => text.replace(/<[^>]*>|\{\w+\}/g, " "));
    const names = [...worlds, ...items, ...currencies].map(({ names }) => names.en);
    const steps = "click drop help pickaxe pickup claim quit shift right";
    const all = [...sentences, ...names, ...commands.map(({ key }) => key), steps].join(" ");
    this.#english = new Set(wordsIn(all)).difference(new Set(wordsIn(`${NAMES} ${SHARED}`)));
  }

  /** Each id or English word, with the first line that has it. */
  faultsIn(lines: string[]): Record<string, string> {
    const faults: Record<string, string> = {};
    for (const line of lines) {
      const ids = line.split(/\s/).filter((word) => ID.test(word));
      const english = wordsIn(line).filter((word) => this.#english.has(word));
      for (const fault of [...ids, ...english]) faults[fault] ??= line.trim();
    }
    return faults;
  }
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}
