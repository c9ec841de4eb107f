// Where a player is, and the chunks that their client has around them.

import { Vec3 } from "vec3";
import type { Teleport } from "#api/reply";
import type { Space } from "#api/terrain";
import { blockAt, type Column, chunkKey, type SectionChanges } from "../backend/blocks.ts";
import type { Level, Viewer } from "../backend/terrain.ts";
import { changesPacket, chunkPacket } from "../minecraft/chunks.ts";
import { newEntityId } from "../minecraft/entities.ts";
import { dimensionOf } from "../minecraft/registries.ts";
import type { Client } from "../minecraft/server.ts";
import { translated } from "../minecraft/text.ts";
import { blockState } from "../minecraft/version.ts";
import type { Player } from "./player.ts";

const EYE_HEIGHT = { standing: 1.62, sneaking: 1.27 };
/** The backend ignores positions past this. */
const FARTHEST = 32_000;
const INVULNERABLE = 1;

type Move = Partial<Record<"x" | "y" | "z" | "yaw" | "pitch", number>>;

export class Body implements Viewer {
  readonly entityId = newEntityId();
  /** Absent before the first teleport, and after leaving. */
  level: Level | undefined;
  /** As the last teleport gave it. */
  space = { id: "", epoch: 0 };
  feet = new Vec3(0, 0, 0);
  yaw = 0;
  pitch = 0;
  /** Counts teleports: after each, the client has forgotten every entity. */
  arrivals = 0;
  readonly #player: Player;
  readonly #client: Client;
  readonly #chunks = new Map<string, { x: number; z: number; column?: Column; epoch?: number }>();
  #centre = "";
  #radius = 0;
  #isSneaking = false;
  /** Until the client confirms the last teleport, its moves are from where it was before. */
  #teleport = { id: 0, isConfirmed: false, hasGround: false };

  constructor(player: Player) {
    this.#player = player;
    this.#client = player.client;
    this.#logIn();
    for (const name of ["position", "position_look", "look"]) {
      this.#client.on(name, (move: Move) => this.#move(move));
    }
    this.#client.on("teleport_confirm", ({ teleportId }) => {
      if (teleportId === this.#teleport.id) this.#teleport.isConfirmed = true;
    });
    this.#client.on("player_input", ({ inputs }) => {
      this.#isSneaking = inputs.shift;
    });
  }

  get eye(): Vec3 {
    return this.feet.offset(0, this.#isSneaking ? EYE_HEIGHT.sneaking : EYE_HEIGHT.standing, 0);
  }

  isNear(space: string, position: Vec3, blocks: number): boolean {
    return this.level?.space.id === space && this.feet.distanceTo(position) <= blocks;
  }

  /** As this client was last told it. Nothing, if it does not have that chunk. */
  blockAt(position: Vec3) {
    const { column, epoch = 0 } =
      this.#chunks.get(chunkKey(position.x >> 4, position.z >> 4)) ?? {};
    if (!column) return undefined;
    const block = blockAt(column, position);
    return { block, epoch, state: blockState(column.palette[block]) };
  }

  arrive(level: Level, to: Omit<Teleport, "$typeName">): void {
    const isFirst = this.arrivals++ === 0;
    this.vanish();
    this.level = level;
    this.space = { id: to.space, epoch: to.epoch };
    this.feet = new Vec3(to.x, to.y, to.z);
    this.yaw = to.yaw;
    this.pitch = to.pitch;
    const client = this.#client;
    if (!isFirst) client.write("respawn", { worldState: this.#stateOf(level), copyMetadata: 0 });
    client.write("abilities", { flags: INVULNERABLE, flyingSpeed: 0.05, walkingSpeed: 0.1 });
    client.write("game_state_change", { reason: "level_chunks_load_start", gameMode: 0 });
    this.#radius = 0;
    this.#place({ hasGround: false });
    this.#watchAround();
  }

  watchAgain(): void {
    for (const { x, z } of [...this.#chunks.values()]) this.level?.watch(x, z, this);
  }

  vanish(): void {
    for (const key of this.#chunks.keys()) this.#forget(key);
    this.level = undefined;
    this.#centre = "";
  }

  showColumn(column: Column, space: Space): void {
    const key = chunkKey(column.x, column.z);
    this.#chunks.set(key, { x: column.x, z: column.z, column, epoch: space.epoch });
    this.#client.write("map_chunk", chunkPacket(column));
    if (space.radius !== this.#radius) this.#drawBorder(space.radius);
    if (key === this.#centre && !this.#teleport.hasGround) {
      this.#place({ hasGround: true }); // a client sinks while it has no chunk
      this.#client.write("update_health", { health: 20, food: 20, foodSaturation: 5 });
    }
  }

  showChanges(column: Column, changes: SectionChanges): void {
    this.#client.write("multi_block_change", changesPacket(column, changes));
  }

  #logIn(): void {
    const { viewDistance, maxPlayers } = this.#player.game.options;
    const worldState = this.#stateOf(this.#player.game.hub);
    this.#client.write("login", {
      entityId: this.entityId,
      isHardcore: false,
      worldNames: [worldState.name],
      maxPlayers,
      viewDistance,
      simulationDistance: viewDistance,
      reducedDebugInfo: false,
      enableRespawnScreen: false,
      doLimitedCrafting: true,
      worldState,
      enforcesSecureChat: true, // no chat is relayed as a player's: this only spares a warning
    });
  }

  #stateOf({ space }: Level) {
    return {
      dimension: dimensionOf(space.environment),
      // A new name each time makes the client start from an empty level.
      name: `minecake:arrival_${this.arrivals}`,
      hashedSeed: 0n,
      gamemode: space.id ? "survival" : "adventure",
      previousGamemode: 255,
      isDebug: false,
      isFlat: true,
      portalCooldown: 0,
      seaLevel: 0,
    };
  }

  #place({ hasGround }: { hasGround: boolean }): void {
    const { yaw, pitch } = this;
    const teleportId = this.#teleport.id + 1;
    this.#teleport = { id: teleportId, isConfirmed: false, hasGround };
    const absolute = { dx: 0, dy: 0, dz: 0, flags: {} };
    this.#client.write("position", { teleportId, ...this.feet, yaw, pitch, ...absolute });
  }

  #drawBorder(radius: number): void {
    this.#radius = radius;
    const size = { x: 0, z: 0, oldDiameter: 2 * radius, newDiameter: 2 * radius, speed: 0 };
    const rest = { portalTeleportBoundary: FARTHEST, warningBlocks: 0, warningTime: 0 };
    this.#client.write("initialize_world_border", { ...size, ...rest });
  }

  #move({ x = this.feet.x, y = this.feet.y, z = this.feet.z, yaw, pitch }: Move): void {
    if (!this.level || !this.#teleport.isConfirmed || !this.#teleport.hasGround) return;
    const angles = [yaw ?? this.yaw, pitch ?? this.pitch] as const;
    if (![x, y, z].every((n) => Math.abs(n) <= FARTHEST) || !angles.every(Number.isFinite)) {
      void this.#player.kick(translated("multiplayer.disconnect.invalid_player_movement"));
      return;
    }
    const changesSection = Math.floor(y) >> 4 !== Math.floor(this.feet.y) >> 4;
    this.feet = new Vec3(x, y, z);
    [this.yaw, this.pitch] = angles;
    this.#watchAround();
    if (!changesSection) return;
    for (const chunk of this.#chunks.values()) this.level.follow(chunk.x, chunk.z, this);
  }

  #watchAround(): void {
    const [chunkX, chunkZ] = [Math.floor(this.feet.x) >> 4, Math.floor(this.feet.z) >> 4];
    if (this.#centre === chunkKey(chunkX, chunkZ)) return;
    this.#centre = chunkKey(chunkX, chunkZ);
    this.#client.write("update_view_position", { chunkX, chunkZ });
    const wanted = nearestFirst(chunkX, chunkZ, this.#player.game.options.viewDistance);
    for (const key of this.#chunks.keys()) if (!wanted.has(key)) this.#forget(key);
    for (const [key, { x, z }] of wanted) {
      if (this.#chunks.has(key)) continue;
      this.#chunks.set(key, { x, z });
      this.level?.watch(x, z, this);
    }
  }

  #forget(key: string): void {
    const chunk = this.#chunks.get(key);
    if (!chunk) return;
    this.#chunks.delete(key);
    this.level?.unwatch(chunk.x, chunk.z, this);
    if (chunk.column) this.#client.write("unload_chunk", { chunkX: chunk.x, chunkZ: chunk.z });
  }
}

function nearestFirst(centreX: number, centreZ: number, distance: number) {
  const steps = Array.from({ length: 2 * distance + 1 }, (_, i) => i - distance);
  const chunks = steps
    .flatMap((dx) =>
      steps.map((dz) => ({ x: centreX + dx, z: centreZ + dz, far: dx ** 2 + dz ** 2 })),
    )
    .sort((a, b) => a.far - b.far);
  return new Map(chunks.map((chunk) => [chunkKey(chunk.x, chunk.z), chunk]));
}
