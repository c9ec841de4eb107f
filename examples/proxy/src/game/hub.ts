// The hub, which is this game server's own: a floor with a portal and a guide for each world.

import { create } from "@bufbuild/protobuf";
import { Vec3 } from "vec3";
import type { WorldInfo } from "#api/manifest";
import { LookSchema } from "#api/reply";
import { Block, SpaceSchema } from "#api/terrain";
import { Way } from "#api/travel";
import { type Column, indexOf, SECTION_BYTES, setBlock } from "../backend/blocks.ts";
import type { Level, Viewer } from "../backend/terrain.ts";
import { type Entity, label, newEntityId } from "../minecraft/entities.ts";
import { escaped } from "../minecraft/text.ts";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";
import { Scenery } from "./scenery.ts";

const FLOOR_Y = 63;
/** Portals stand in rows in front of the spawn, each in the middle of an 8 × 8 square. */
const SPACING = 8;
const IN_A_ROW = 5;
const AIR = create(LookSchema, { vanilla: "air" });
const FLOOR = create(LookSchema, { vanilla: "smooth_quartz" });

interface Portal {
  world: WorldInfo;
  /** Of its 3 × 3 pad. */
  centre: Vec3;
}

interface Prop {
  portal: Portal;
  kind: "sign" | "guide";
}

export class Hub implements Level {
  readonly space = create(SpaceSchema, { radius: 128, environment: "normal" });
  readonly spawn = { space: "", epoch: 0, x: 4.5, y: FLOOR_Y + 1, z: 4.5, yaw: 0, pitch: 0 };
  readonly #game: Game;
  readonly #scenery = new Scenery<Prop>((prop, viewer) => this.#draw(prop, viewer));
  /** The world whose portal each player stands on: a closed one says why only once. */
  readonly #standingOn = new WeakMap<Player, string | undefined>();
  #portals: Portal[] = [];
  #props = new Set<Prop>();

  constructor(game: Game) {
    this.#game = game;
  }

  rebuild(): void {
    const { worlds } = this.#game.manifest;
    const middle = Math.floor((Math.min(worlds.length, IN_A_ROW) - 1) / 2);
    this.#portals = worlds.map((world, i) => {
      // Seen from the spawn, x falls from left to right.
      const [column, row] = [middle - (i % IN_A_ROW), 1 + Math.floor(i / IN_A_ROW)];
      return { world, centre: new Vec3(4 + SPACING * column, FLOOR_Y, 4 + SPACING * row) };
    });
    const kinds = ["sign", "guide"] as const;
    this.#props = new Set(
      this.#portals.flatMap((portal) => kinds.map((kind) => ({ portal, kind }))),
    );
    for (const { body } of this.#visitors) body.watchAgain();
  }

  /** Listens for the player's clicks on guides. */
  welcome(player: Player): void {
    player.client.on("use_entity", ({ target }) => {
      for (const [{ portal, kind }, id] of this.#scenery.seenBy(player)) {
        // One click sends several packets.
        if (id === target && kind === "guide" && !player.isBusy) enter(player, portal, Way.GUIDE);
      }
    });
  }

  watch(x: number, z: number, viewer: Viewer): void {
    viewer.showColumn(this.#column(x, z), this.space);
  }

  unwatch(): void {}

  follow(): void {}

  tick(): void {
    for (const player of this.#game.players.values()) {
      const isHere = player.body.level === this;
      this.#scenery.show(player, isHere ? this.#props : new Set());
      const under = player.body.feet.floored();
      const portal = isHere
        ? this.#portals.find(({ centre }) => isOnPad(under, centre))
        : undefined;
      if (portal && this.#standingOn.get(player) !== portal.world.key) {
        enter(player, portal, Way.UNSPECIFIED);
      }
      this.#standingOn.set(player, portal?.world.key);
    }
  }

  get #visitors(): Player[] {
    return [...this.#game.players.values()].filter(({ body }) => body.level === this);
  }

  #column(x: number, z: number): Column {
    const here = this.#portals.filter(({ centre }) => centre.x >> 4 === x && centre.z >> 4 === z);
    const section = new Uint8Array(SECTION_BYTES);
    for (let i = 0; i < 256; i++) {
      const block = new Vec3(16 * x + (i & 15), FLOOR_Y, 16 * z + (i >> 4));
      setBlock(section, indexOf(block), 2 + here.findIndex(({ centre }) => isOnPad(block, centre)));
    }
    const pads = here.map(({ world }) => world.space?.palette[Block.MASS] ?? FLOOR);
    return { x, z, palette: [AIR, FLOOR, ...pads], sections: new Map([[FLOOR_Y >> 4, section]]) };
  }

  #draw({ portal: { world, centre }, kind }: Prop, { language }: Player): Entity {
    if (kind === "guide") {
      return { id: newEntityId(), kind: "villager", position: centre.offset(3, 1, 0.5), yaw: 180 };
    }
    const rank = this.#game.manifest.ranks.find(({ number }) => number === world.requiredRank);
    const lines = [world, ...(rank && rank.number > 1 ? [rank] : [])].map(({ colour, names }) => {
      return `<${colour}>${escaped(names[language] ?? "")}</${colour}>`;
    });
    return label(centre.offset(0.5, 3, 0.5), lines.join("\n"), 2);
  }
}

function isOnPad(block: Vec3, centre: Vec3): boolean {
  return Math.abs(block.x - centre.x) <= 1 && Math.abs(block.z - centre.z) <= 1;
}

function enter(player: Player, { world }: Portal, way: Way): void {
  player.ask((session) => player.game.api.travel.enterWorld({ session, world: world.key, way }));
}
