// Players as others see them: in the list, in chat, and moving nearby.

import { move } from "../minecraft/entities.ts";
import { text } from "../minecraft/text.ts";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";
import { Scenery } from "./scenery.ts";

const SEEN_WITHIN = 48;
const TICKS_BETWEEN_MOVES = 2;
const MAX_CHAT_LENGTH = 256;
const ALL_SKIN_LAYERS = 127;

export class Crowd {
  readonly #game: Game;
  readonly #lastPoses = new WeakMap<Player, string>();
  readonly #scenery = new Scenery<Player>(({ body, client }) => ({
    id: body.entityId,
    uuid: client.uuid,
    kind: "player",
    position: body.feet,
    yaw: body.yaw,
    metadata: { player_mode_customisation: ["byte", ALL_SKIN_LAYERS] },
  }));

  constructor(game: Game) {
    this.#game = game;
  }

  enter(player: Player): void {
    const others = this.#everyone.filter((other) => other !== player);
    player.client.write("player_info", listing(others));
    this.#tellAll("player_info", listing([player]));
    player.client.on("chat_message", ({ message }: { message: string }) => {
      const line = `${player.client.username}: ${message.slice(0, MAX_CHAT_LENGTH)}`;
      for (const reader of this.#everyone) reader.say(prefixed(player, line));
    });
    player.client.on("arm_animation", () => {
      const swing = { entityId: player.body.entityId, animation: 0 };
      for (const { client } of this.#viewersOf(player)) client.write("animation", swing);
    });
  }

  rename(player: Player): void {
    const entry = { uuid: player.client.uuid, displayName: prefixed(player) };
    this.#tellAll("player_info", { action: { update_display_name: true }, data: [entry] });
  }

  exit(player: Player): void {
    this.#showEveryone();
    this.#tellAll("player_remove", { players: [player.client.uuid] });
  }

  tick(): void {
    if (this.#game.ticks % TICKS_BETWEEN_MOVES) return;
    this.#showEveryone();
    for (const player of this.#everyone) {
      const { entityId, feet, yaw, pitch } = player.body;
      const pose = `${feet} ${yaw} ${pitch}`;
      if (this.#lastPoses.get(player) === pose) continue;
      this.#lastPoses.set(player, pose);
      for (const { client } of this.#viewersOf(player)) move(client, entityId, feet, yaw, pitch);
    }
  }

  get #everyone(): Player[] {
    return [...this.#game.players.values()];
  }

  #showEveryone(): void {
    const placed = this.#everyone.filter(({ body }) => body.level);
    for (const viewer of placed) {
      const { space, feet } = viewer.body;
      const near = placed.filter((p) => p !== viewer && p.body.isNear(space.id, feet, SEEN_WITHIN));
      this.#scenery.show(viewer, new Set(near));
    }
  }

  #viewersOf(player: Player): Player[] {
    return this.#everyone.filter((viewer) => this.#scenery.seenBy(viewer).has(player));
  }

  #tellAll(name: string, packet: object): void {
    for (const { client } of this.#everyone) client.write(name, packet);
  }
}

function prefixed(player: Player, plain = player.client.username) {
  return text(player.prefix, player.prefix ? ` ${plain}` : plain);
}

function listing(players: Player[]) {
  return {
    action: { add_player: true, update_listed: true, update_display_name: true },
    data: players.map((player) => {
      const { uuid, username: name, profile } = player.client;
      const properties = profile?.properties ?? []; // their skin, when they have an account
      return { uuid, player: { name, properties }, listed: 1, displayName: prefixed(player) };
    }),
  };
}
