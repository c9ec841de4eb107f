// A player's boss bars, which show a progress or empty on the backend's clock.

import { randomUUID } from "node:crypto";
import type { BossBar } from "#api/screen";
import { text } from "../minecraft/text.ts";
import type { Player } from "./player.ts";

const ACTION = { add: 0, remove: 1, fill: 2, rename: 3 };
const COLOURS = ["pink", "blue", "red", "green", "yellow", "purple", "white"];
const TICKS_BETWEEN_UPDATES = 20;

export class BossBars {
  readonly #player: Player;
  /** By the UUID that the client knows. */
  readonly #bars = new Map<string, BossBar>();

  constructor(player: Player) {
    this.#player = player;
  }

  /** A bar that stays is changed in place, so that it does not flicker. */
  replace(bars: BossBar[]): void {
    const { client } = this.#player;
    const known = new Map([...this.#bars].map(([entityUUID, { id }]) => [id, entityUUID]));
    for (const [id, entityUUID] of known) {
      if (bars.some((bar) => bar.id === id)) continue;
      client.write("boss_bar", { entityUUID, action: ACTION.remove });
      this.#bars.delete(entityUUID);
    }
    for (const bar of bars) {
      const entityUUID = known.get(bar.id) ?? randomUUID();
      this.#bars.set(entityUUID, bar);
      const actions = known.has(bar.id) ? [ACTION.rename, ACTION.fill] : [ACTION.add];
      for (const action of actions) {
        client.write("boss_bar", {
          entityUUID,
          action,
          title: text(bar.text),
          health: this.#left(bar),
          color: Math.max(0, COLOURS.indexOf(bar.colour)),
          dividers: 0,
          flags: 0,
        });
      }
    }
  }

  tick(): void {
    const { client, game } = this.#player;
    if (game.ticks % TICKS_BETWEEN_UPDATES) return;
    for (const [entityUUID, bar] of this.#bars) {
      client.write("boss_bar", { entityUUID, action: ACTION.fill, health: this.#left(bar) });
    }
  }

  #left({ startMs, endMs, progress }: BossBar): number {
    if (progress !== undefined) return progress;
    const left = (Number(endMs) - this.#player.game.stream.now()) / Number(endMs - startMs);
    return Math.min(1, Math.max(0, left || 0));
  }
}
