// One player's session: their calls go one at a time, and each reply is carried out.

import { Reason, type Refusal } from "#api/refusal";
import type { Action, Reply, Teleport } from "#api/reply";
import type { Placeholders, Screen } from "#api/screen";
import type { JoinResponse } from "#api/session";
import { refusalOf } from "../backend/calls.ts";
import type { Client } from "../minecraft/server.ts";
import { type Text, text } from "../minecraft/text.ts";
import { Body } from "./body.ts";
import { BossBars } from "./boss-bars.ts";
import { Commands } from "./commands.ts";
import { Digging } from "./digging.ts";
import type { Game } from "./game.ts";
import { Hands } from "./hands.ts";
import { showUnderPlayerList } from "./hud.ts";
import { Potions } from "./potions.ts";
import { offerResourcePack } from "./resource-pack.ts";
import { Sidebar } from "./sidebar.ts";
import { Window } from "./window.ts";

const MOST_WAITING_CALLS = 32;
const TICKS_BEFORE_AN_APOLOGY = 40;

type Answer = { reply?: Reply } | undefined;

export class Player {
  readonly game: Game;
  readonly client: Client;
  readonly session: bigint;
  readonly body: Body;
  readonly commands: Commands;
  readonly hands: Hands;
  readonly window: Window;
  readonly sidebar: Sidebar;
  /** Their key in the manifest's maps. */
  language: string;
  prefix = "";
  /** In percent. */
  preferences = { sounds: 100, particles: 100 };
  readonly #digging: Digging;
  readonly #bossBars: BossBars;
  readonly #potions: Potions;
  #placeholders: Placeholders | undefined;
  #turn: Promise<void> = Promise.resolve();
  #waiting = 0;
  #ticksWaited = 0;
  #left: Promise<void> | undefined;

  constructor(game: Game, client: Client, joined: JoinResponse, locale: string) {
    this.game = game;
    this.client = client;
    this.session = joined.session;
    this.language = joined.profile?.language ?? "";
    this.body = new Body(this);
    this.commands = new Commands(this);
    this.hands = new Hands(this);
    this.window = new Window(this);
    this.sidebar = new Sidebar(this);
    this.#digging = new Digging(this);
    this.#bossBars = new BossBars(this);
    this.#potions = new Potions(this);

    game.players.set(this.session, this);
    game.unfinished.set(client.uuid, this);
    game.crowd.enter(this);
    game.hub.welcome(this);
    game.airdrops.welcome(this);
    this.commands.declare();
    this.hear(joined.reply);
    this.#followLanguage(locale);
    offerResourcePack(this);
    client.on("end", () => this.#leave());
    if (client.ended) void this.#leave();
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Makes a call after the player's earlier calls and swings, so that it sees them all. */
  ask(call: (session: bigint) => Promise<Answer>): void {
    if (this.#waiting >= MOST_WAITING_CALLS) return this.#apologise();
    this.#inTurn(async () => {
      await this.#digging.answered();
      await this.apply((await call(this.session))?.reply);
    });
  }

  /** For a reply that the player did not ask for. */
  hear(reply: Reply | undefined): void {
    this.#inTurn(() => this.apply(reply));
  }

  async apply(reply: Reply | undefined): Promise<void> {
    if (!reply || this.#left) return;
    for (const line of reply.texts) this.say(text(line));
    for (const action of reply.actions) await this.#carryOut(action);
    if (reply.menu) this.window.open(reply.menu);
  }

  show(screen: Screen): void {
    const { pickaxe, inventory, bossBars, preferences, prefix, effects, placeholders } = screen;
    if (screen.gear) this.hands.carry(screen.gear.items);
    if (effects) this.#potions.replaceLasting(effects.effects);
    if (placeholders) {
      this.#placeholders = placeholders;
      showUnderPlayerList(this, placeholders);
      this.sidebar.show(placeholders);
    }
    if (pickaxe || inventory) this.hands.hold(pickaxe, inventory);
    if (bossBars) this.#bossBars.replace(bossBars.bars);
    if (preferences) this.preferences = preferences;
    if (prefix !== undefined) {
      this.prefix = prefix;
      this.game.crowd.rename(this);
    }
  }

  say(content: Text, isActionBar = false): void {
    this.client.write("system_chat", { content, isActionBar });
  }

  explain(refusal: Refusal, inActionBar = false): void {
    if (refusal.reason === Reason.STALE_SESSION) void this.kick(text(refusal.text));
    else this.say(text(refusal.text), inActionBar);
  }

  kick(why: Text): Promise<void> {
    disconnect(this.client, why);
    return this.#leave();
  }

  /** After a reconnect, for a teleport or a kick whose notice was lost. */
  catchUp(): void {
    this.ask((session) => this.game.api.travel.catchUp({ session, space: this.body.space }));
  }

  /** Draws again all that takes its words from the manifest. */
  followManifest(): void {
    this.commands.declare();
    if (this.#placeholders) showUnderPlayerList(this, this.#placeholders);
    this.sidebar.draw();
    this.window.draw();
  }

  tick(): void {
    this.#digging.tick();
    this.hands.tick();
    this.#bossBars.tick();
    this.#potions.tick();
    this.#ticksWaited = this.isBusy ? this.#ticksWaited + 1 : 0;
    if (this.#ticksWaited % TICKS_BEFORE_AN_APOLOGY === TICKS_BEFORE_AN_APOLOGY - 1) {
      this.#apologise(true);
    }
  }

  async #carryOut({ action }: Action): Promise<void> {
    switch (action.case) {
      case "teleport":
        return this.#teleport(action.value);
      case "kick":
        return void this.kick(text(action.value.text));
      case "closeMenu":
        return this.window.close();
      case "effect":
        return this.#potions.give(action.value);
    }
  }

  async #teleport(teleport: Teleport): Promise<void> {
    const level = await this.game.level(teleport.space);
    if (this.#left) return;
    this.body.arrive(level, teleport.space ? teleport : this.game.hub.spawn);
    // A client forgets these when it changes level.
    this.window.close();
    this.hands.select();
    this.#potions.showAgain();
  }

  #inTurn(job: () => Promise<void>): void {
    this.#waiting++;
    this.#turn = this.#turn
      .then(job)
      .catch((error) => {
        const refusal = refusalOf(error);
        if (refusal) return this.explain(refusal);
        console.warn(`A call of ${this.client.username} has no outcome: ${error}`);
        this.#apologise();
      })
      .finally(() => {
        this.#waiting--;
        this.#ticksWaited = 0;
      });
  }

  #apologise(inActionBar = false): void {
    this.say(text(this.game.manifest.unavailableTexts[this.language] ?? ""), inActionBar);
  }

  #followLanguage(first: string): void {
    let last = first;
    this.client.on("settings", ({ locale }: { locale: string }) => {
      if (locale === last) return;
      last = locale;
      this.ask(async (session) => {
        this.language = (await this.game.api.sessions.updateSession({ session, locale })).language;
        this.followManifest();
        return undefined;
      });
    });
  }

  /** Their last swings and calls still count: the session ends after them. */
  #leave(): Promise<void> {
    if (!this.#left) {
      this.game.players.delete(this.session);
      this.game.crowd.exit(this);
      this.body.vanish();
      this.#left = this.#turn
        .then(() => this.#digging.answered())
        .then(async () => void (await this.game.api.sessions.leave({ session: this.session })))
        .catch(() => {}) // it had already ended, or their next Join will end it
        .finally(() => this.game.unfinished.delete(this.client.uuid));
    }
    return this.#left;
  }
}

export function disconnect(client: Client, why: Text): void {
  if (!client.ended) (client.end as (log: string, shown: Text) => void)("kicked", why);
}
