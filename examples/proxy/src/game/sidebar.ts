// The sidebar is the manifest's template, filled with a player's placeholders and their world's jar.

import type { Placeholders } from "#api/screen";
import { escaped, text } from "../minecraft/text.ts";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";

const OBJECTIVE = "minecake";
const ACTION = { add: 0, remove: 1 };
const AT_THE_SIDE = 1;
const WITHOUT_NUMBERS = 0;
const TICKS_BETWEEN_JARS = 60;

export class Sidebar {
  readonly #player: Player;
  #values = new Map<string, string>();
  #title: string | undefined;
  #lines: string[] = [];

  constructor(player: Player) {
    this.#player = player;
  }

  show({ names, values }: Placeholders): void {
    this.#values = new Map(names.map((name, index) => [name, values[index] ?? ""]));
    this.draw();
  }

  /** Sends only what has changed. */
  draw(): void {
    const { client, game, language } = this.#player;
    const template = game.manifest.sidebars[language];
    if (template?.title !== this.#title) this.#replaceObjective(template?.title);
    const lines = (template?.lines ?? []).flatMap((line) => this.#filled(line) ?? []);
    for (let row = 0; row < Math.max(lines.length, this.#lines.length); row++) {
      const line = lines[row];
      if (line === undefined) {
        client.write("reset_score", { entity_name: `${row}`, objective_name: OBJECTIVE });
      } else if (line !== this.#lines[row]) {
        const score = { itemName: `${row}`, scoreName: OBJECTIVE, value: -row };
        client.write("scoreboard_score", { ...score, display_name: text(line) });
      }
    }
    this.#lines = lines;
  }

  #replaceObjective(title: string | undefined): void {
    const { client } = this.#player;
    if (this.#title !== undefined) {
      client.write("scoreboard_objective", { name: OBJECTIVE, action: ACTION.remove });
    }
    this.#title = title;
    this.#lines = [];
    if (title === undefined) return;
    client.write("scoreboard_objective", {
      name: OBJECTIVE,
      action: ACTION.add,
      displayText: text(title),
      type: 0,
      number_format: WITHOUT_NUMBERS,
    });
    client.write("scoreboard_display_objective", { position: AT_THE_SIDE, name: OBJECTIVE });
  }

  /** Nothing, if one of its placeholders is empty. */
  #filled(line: string): string | undefined {
    const jar = this.#player.game.jars.percents[`jar_${this.#values.get("world")}`];
    let isWhole = true;
    const filled = line.replace(/\{([a-z_]+)\}/g, (_, name: string) => {
      const value = name === "jar" ? jar : this.#values.get(name);
      isWhole &&= Boolean(value);
      return escaped(value ?? "");
    });
    return isWhole ? filled : undefined;
  }
}

/** How full each jar is, asked for every few seconds on behalf of all players. */
export class Jars {
  percents: Record<string, string> = {};
  readonly #game: Game;
  #isAsking = false;

  constructor(game: Game) {
    this.#game = game;
  }

  async tick(): Promise<void> {
    const { api, players, ticks } = this.#game;
    if (this.#isAsking || ticks % TICKS_BETWEEN_JARS || !players.size) return;
    this.#isAsking = true;
    const answer = await api.placeholders.getPlaceholders({ prefixes: ["jar"] }).catch(() => {});
    this.#isAsking = false;
    this.percents = answer?.values ?? this.percents;
    for (const player of players.values()) player.sidebar.draw();
  }
}
