// An airdrop's crates: drawn for those near, and claimed by a click.

import { Vec3 } from "vec3";
import type { AirdropCrate } from "#api/airdrop";
import { newEntityId } from "../minecraft/entities.ts";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";
import { Scenery } from "./scenery.ts";

const SEEN_WITHIN = 96;
const CLAIMED_WITHIN = 6;
const TICKS_BETWEEN_LOOKS = 5;
const GLOWS = 0x40;

export class Airdrops {
  readonly #game: Game;
  readonly #crates = new Map<bigint, AirdropCrate>();
  /** A claim can overtake the list that has its crate. */
  readonly #claimed = new Set<bigint>();
  readonly #scenery = new Scenery<AirdropCrate>((crate) => ({
    id: newEntityId(),
    kind: "chest_minecart",
    position: positionOf(crate),
    metadata: { shared_flags: ["byte", GLOWS], no_gravity: ["boolean", true] },
  }));

  constructor(game: Game) {
    this.#game = game;
  }

  add(crates: AirdropCrate[]): void {
    for (const crate of crates) if (!this.#claimed.has(crate.id)) this.#crates.set(crate.id, crate);
  }

  remove(id: bigint): void {
    this.#crates.delete(id);
    this.#claimed.add(id);
    setTimeout(() => this.#claimed.delete(id), 120_000).unref();
  }

  async readAgain(): Promise<void> {
    this.#crates.clear();
    const answer = await this.#game.api.airdrops.getAirdrop({}).catch(() => undefined);
    this.add(answer?.crates ?? []);
  }

  welcome(player: Player): void {
    player.client.on("use_entity", ({ target }) => {
      for (const [crate, id] of this.#scenery.seenBy(player)) {
        // One click sends several packets.
        if (id !== target || player.isBusy || !isNear(player, crate, CLAIMED_WITHIN)) continue;
        player.ask((session) => this.#game.api.airdrops.claimAirdrop({ session, crate: crate.id }));
      }
    });
  }

  tick(): void {
    const { ticks, stream, players } = this.#game;
    if (ticks % TICKS_BETWEEN_LOOKS) return;
    for (const { id, endMs } of this.#crates.values()) if (endMs <= stream.now()) this.remove(id);
    for (const player of players.values()) {
      const near = [...this.#crates.values()].filter((one) => isNear(player, one, SEEN_WITHIN));
      this.#scenery.show(player, new Set(near));
    }
  }
}

function positionOf({ at }: AirdropCrate): Vec3 {
  return new Vec3(at?.x ?? 0, at?.y ?? 0, at?.z ?? 0);
}

function isNear({ body }: Player, crate: AirdropCrate, blocks: number): boolean {
  return body.isNear(crate.at?.space ?? "", positionOf(crate), blocks);
}
