// Dropped stacks: drawn for those near, and offered to whoever steps on one.

import { Vec3 } from "vec3";
import type { DroppedStack } from "#api/inventory";
import { droppedItem } from "../minecraft/entities.ts";
import { EMPTY } from "../minecraft/items.ts";
import type { Game } from "./game.ts";
import { stackOf } from "./hands.ts";
import type { Player } from "./player.ts";
import { Scenery } from "./scenery.ts";

const SEEN_WITHIN = 32;
const PICKED_WITHIN = 1.25;
const TICKS_BETWEEN_LOOKS = 2;

interface Lying {
  stack: DroppedStack;
  position: Vec3;
}

export class Ground {
  readonly #game: Game;
  readonly #stacks = new Map<bigint, Lying>();
  /** A stack is picked up by stepping onto it, so that its owner does not take it straight back. */
  readonly #underfoot = new WeakMap<Player, Lying[]>();
  /** For each list that is being read, the ids that the stream has told of since it was asked for. */
  readonly #newerThanLists = new Set<Set<bigint>>();
  readonly #scenery = new Scenery<Lying>(({ stack, position }, { language }) => {
    const item = this.#game.manifest.items.find(({ id }) => id === stack.item);
    return droppedItem(position, item ? stackOf(item, stack.count, language) : EMPTY);
  });

  constructor(game: Game) {
    this.#game = game;
  }

  add(stack: DroppedStack): void {
    const { x = 0, y = 0, z = 0 } = stack.at ?? {};
    if (!this.#stacks.has(stack.id)) {
      this.#stacks.set(stack.id, { stack, position: new Vec3(x, y, z) });
    }
    for (const newer of this.#newerThanLists) newer.add(stack.id);
  }

  remove(id: bigint): void {
    this.#stacks.delete(id);
    for (const newer of this.#newerThanLists) newer.add(id);
  }

  async readAgain(): Promise<void> {
    const { api, options } = this.#game;
    const newer = new Set<bigint>();
    this.#newerThanLists.add(newer);
    const answer = await api.inventory.listDropped({ server: options.name }).catch(() => undefined);
    this.#newerThanLists.delete(newer);
    if (!answer) return;
    const listed = new Set(answer.stacks.map(({ id }) => id));
    for (const id of this.#stacks.keys()) if (!listed.has(id) && !newer.has(id)) this.remove(id);
    for (const stack of answer.stacks) if (!newer.has(stack.id)) this.add(stack);
  }

  tick(): void {
    if (this.#game.ticks % TICKS_BETWEEN_LOOKS) return;
    for (const player of this.#game.players.values()) {
      const appeared = this.#scenery.show(player, new Set(this.#near(player, SEEN_WITHIN)));
      const underfoot = this.#near(player, PICKED_WITHIN);
      const before = [...(this.#underfoot.get(player) ?? []), ...appeared];
      this.#underfoot.set(player, underfoot);
      for (const { stack } of underfoot.filter((lying) => !before.includes(lying))) {
        player.ask((session) => this.#game.api.inventory.pickUp({ session, stack: stack.id }));
      }
    }
  }

  #near({ body }: Player, blocks: number): Lying[] {
    return [...this.#stacks.values()].filter(({ stack, position }) => {
      return body.isNear(stack.at?.space ?? "", position, blocks);
    });
  }
}
