// A player's boss bars, which empty on the backend's clock.

import { randomUUID } from "node:crypto";
import type { BossBar } from "#api/screen";
import { text } from "../minecraft/text.ts";
import type { Player } from "./player.ts";

const ACTION = { add: 0, remove: 1, fill: 2 };
const COLOURS = ["pink", "blue", "red", "green", "yellow", "purple", "white"];
const TICKS_BETWEEN_UPDATES = 20;

export class BossBars {
  readonly #player: Player;
  /** By the UUID that the client knows. */
  readonly #bars = new Map<string, BossBar>();

  constructor(player: Player) {
    this.#player = player;
  }

  replace(bars: BossBar[]): void {
    const { client } = this.#player;
    for (const entityUUID of this.#bars.keys()) {
      client.write("boss_bar", { entityUUID, action: ACTION.remove });
    }
    this.#bars.clear();
    for (const bar of bars) {
      const entityUUID = randomUUID();
      this.#bars.set(entityUUID, bar);
      client.write("boss_bar", {
        entityUUID,
        action: ACTION.add,
        title: text(bar.text),
        health: this.#left(bar),
        color: Math.max(0, COLOURS.indexOf(bar.colour)),
        dividers: 0,
        flags: 0,
      });
    }
  }

  tick(): void {
    const { client, game } = this.#player;
    if (game.ticks % TICKS_BETWEEN_UPDATES) return;
    for (const [entityUUID, bar] of this.#bars) {
      client.write("boss_bar", { entityUUID, action: ACTION.fill, health: this.#left(bar) });
    }
  }

  #left({ startMs, endMs }: BossBar): number {
    const left = (Number(endMs) - this.#player.game.stream.now()) / Number(endMs - startMs);
    return Math.min(1, Math.max(0, left || 0));
  }
}
