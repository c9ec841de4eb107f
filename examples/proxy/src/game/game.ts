// Wires the backend to the players: who gets each frame, and what happens each tick.

import { once } from "node:events";
import type { Manifest } from "#api/manifest";
import type { Screen } from "#api/screen";
import { Batches } from "../backend/batches.ts";
import { type Api, backOff, refusalOf } from "../backend/calls.ts";
import { frameSized, spaceColumns } from "../backend/columns.ts";
import { Stream } from "../backend/stream.ts";
import { type Level, Terrain } from "../backend/terrain.ts";
import type { Client } from "../minecraft/server.ts";
import { text, translated } from "../minecraft/text.ts";
import { TICK_MS } from "../minecraft/version.ts";
import type { Options } from "../options.ts";
import { Airdrops } from "./airdrops.ts";
import { Crowd } from "./crowd.ts";
import { Cues } from "./cues.ts";
import { Ground } from "./ground.ts";
import { Hub } from "./hub.ts";
import { Koth } from "./koth.ts";
import { disconnect, Player } from "./player.ts";
import { Jars } from "./sidebar.ts";

const TICKS_BETWEEN_POSITIONS = 5;
const FIRST_ANSWER_MS = 15_000;
/** A client gives up on a silent server after 30 s. */
const JOIN_MS = 20_000;

export class Game {
  readonly api: Api;
  readonly options: Options;
  readonly stream: Stream;
  readonly batches: Batches;
  readonly crowd = new Crowd(this);
  readonly airdrops = new Airdrops(this);
  readonly hub = new Hub(this);
  readonly jars = new Jars(this);
  /** By session. */
  readonly players = new Map<bigint, Player>();
  /** By UUID: those players, and those who have left but whose session has yet to end. */
  readonly unfinished = new Map<string, Player>();
  manifest: Manifest;
  ticks = 0;
  readonly #cues = new Cues(this);
  readonly #ground = new Ground(this);
  readonly #koth = new Koth(this);
  readonly #terrains = new Map<string, Terrain>();
  /** A player's first screen can overtake the answer to their Join. */
  readonly #joining = new Set<Screen[]>();

  static async start(api: Api, options: Options): Promise<Game> {
    const { manifest } = await api.manifest
      .getManifest({}, { timeoutMs: FIRST_ANSWER_MS })
      .catch((error) => {
        throw refusalOf(error) ? error : new Error(`no gateway answers at ${options.url}`);
      });
    if (!manifest) throw new Error("the gateway sent no manifest");
    const game = new Game(api, options, manifest);
    game.stream.connect();
    const refused = once(game.stream, "refusal").then(([refusal]) => refusal.message as string);
    const cause = await Promise.race([refused, once(game.stream, "welcome").then(() => "")]);
    if (cause) throw new Error(cause);
    setInterval(() => game.#tick(), TICK_MS);
    return game;
  }

  private constructor(api: Api, options: Options, manifest: Manifest) {
    this.api = api;
    this.options = options;
    this.manifest = manifest;
    this.stream = new Stream(options.url, options.key, options.name)
      .on("welcome", ({ manifestVersion }) => this.#catchUp(manifestVersion))
      .on("manifestChanged", ({ version }) => this.#readManifest(version))
      .on("changes", (changes) => this.#terrains.get(changes.space)?.change(changes))
      .on("resync", ({ space }) => this.#terrains.get(space)?.readAgain())
      .on("lost", () => this.#readTerrainAgain())
      .on("cues", (cues) => this.#cues.playBreaks(cues))
      .on("moment", (moment) => this.#cues.playMoment(moment))
      .on("notice", ({ session, reply }) => this.players.get(session)?.hear(reply))
      .on("screens", ({ screens }) => this.#showScreens(screens))
      .on("dropped", (stack) => this.#ground.add(stack))
      .on("stackGone", ({ id }) => this.#ground.remove(id))
      .on("airdrop", ({ crates }) => this.airdrops.add(crates))
      .on("airdropClaimed", ({ crate }) => this.airdrops.remove(crate))
      .on("refusal", ({ message }) => console.warn(`The gateway refused a frame: ${message}`));
    this.batches = new Batches(this.stream);
    this.hub.rebuild();
  }

  async admit(client: Client, locale: string): Promise<void> {
    if (this.players.size + this.#joining.size >= this.options.maxPlayers) {
      return disconnect(client, translated("multiplayer.disconnect.server_full"));
    }
    const early: Screen[] = [];
    this.#joining.add(early);
    try {
      const { uuid, username: name } = client;
      // Joining would end their earlier session before its last swings are answered.
      await this.unfinished.get(uuid)?.kick(translated("multiplayer.disconnect.duplicate_login"));
      const request = { server: this.options.name, uuid, name, locale, noResourcePack: true };
      const joined = await this.api.sessions.join(request, { timeoutMs: JOIN_MS });
      const player = new Player(this, client, joined, locale);
      for (const screen of early) if (screen.session === player.session) player.show(screen);
    } catch (error) {
      const refusal = refusalOf(error);
      const down = translated("multiplayer.status.cannot_connect");
      disconnect(client, refusal ? text(refusal.text) : down);
    } finally {
      this.#joining.delete(early);
    }
  }

  /** Returns once the last swings are answered and every session has ended. */
  async stop(): Promise<void> {
    const farewell = translated("multiplayer.disconnect.server_shutdown");
    await Promise.all([...this.unfinished.values()].map((player) => player.kick(farewell)));
  }

  async level(id: string): Promise<Level> {
    if (!id) return this.hub;
    const { space } = await this.api.terrain.readChunks({ space: id });
    if (!space) throw new Error(`the gateway did not describe ${id}`);
    const terrain = this.#terrains.get(id) ?? new Terrain(this.api, this.stream, space);
    this.#terrains.set(id, terrain);
    terrain.space = space;
    return terrain;
  }

  #tick(): void {
    this.ticks++;
    this.batches.tick();
    for (const player of this.players.values()) player.tick();
    this.hub.tick();
    this.crowd.tick();
    this.#cues.tick();
    this.#ground.tick();
    this.airdrops.tick();
    void this.#koth.tick();
    void this.jars.tick();
    if (this.ticks % TICKS_BETWEEN_POSITIONS === 0) this.#reportPositions();
  }

  #reportPositions(): void {
    const placed = [...this.players.values()].filter(({ body }) => body.level);
    for (const players of frameSized(placed)) {
      const bodies = players.map(({ body }) => body);
      const positions = {
        ...spaceColumns(bodies),
        session: players.map(({ session }) => session),
        x: bodies.map(({ feet }) => feet.x),
        y: bodies.map(({ feet }) => feet.y),
        z: bodies.map(({ feet }) => feet.z),
        yaw: bodies.map(({ yaw }) => yaw),
        pitch: bodies.map(({ pitch }) => pitch),
      };
      this.stream.send({ case: "positions", value: positions });
    }
  }

  #showScreens(screens: Screen[]): void {
    for (const screen of screens) {
      const player = this.players.get(screen.session);
      if (player) player.show(screen);
      else for (const early of this.#joining) early.push(screen);
    }
  }

  /** Batches, terrain and screens come back by themselves. This asks for the rest. */
  #catchUp(manifestVersion: bigint): void {
    void this.#readManifest(manifestVersion);
    void this.#ground.readAgain();
    void this.airdrops.readAgain();
    for (const player of this.players.values()) player.catchUp();
  }

  async #readManifest(version: bigint): Promise<void> {
    // The replica that answers may be a moment behind the one that announced the version.
    for (let attempt = 0; this.manifest.version < version; attempt++) {
      const answer = await this.api.manifest.getManifest({}).catch(() => undefined);
      const manifest = answer?.manifest;
      if (manifest && manifest.version > this.manifest.version) {
        this.manifest = manifest;
        this.hub.rebuild();
        this.#readTerrainAgain();
        for (const player of this.players.values()) player.followManifest();
      } else {
        await backOff(attempt);
      }
    }
  }

  #readTerrainAgain(): void {
    for (const terrain of this.#terrains.values()) terrain.readAgain();
  }
}
