// A mineflayer bot that remembers every packet, and swings as a real client does.

import assert from "node:assert/strict";
import mineflayer, { type Bot } from "mineflayer";
import nbt from "prismarine-nbt";
import { Vec3 } from "vec3";
import { VERSION } from "../../src/minecraft/version.ts";
import { eventually } from "./waiting.ts";

// biome-ignore lint/suspicious/noExplicitAny: packets have no types
type Packet = any;
type Item = Bot["heldItem"];

const DOWN = -Math.PI / 2;

export class Miner {
  readonly bot: Bot;
  readonly chat: string[] = [];
  readonly #packets = new Map<string, Packet[]>();
  readonly #faults: string[] = [];
  readonly #sidebar: string[] = [];
  #sequence = 0;

  static async join(port: number, username: string, locale = "en_us"): Promise<Miner> {
    const miner = new Miner(port, username, locale);
    await eventually(() => miner.bot.heldItem && miner.bot.entity.onGround);
    return miner;
  }

  private constructor(port: number, username: string, locale: string) {
    const address = { host: "127.0.0.1", port, version: VERSION };
    this.bot = mineflayer.createBot({ ...address, username, clientSettings: { locale } } as never);
    this.bot.once("inject_allowed", () => void Object.assign(this.bot.settings, { locale }));
    this.bot.on("messagestr", (line) => void this.chat.push(line));
    this.bot.on("error", (error) => void this.#faults.push(error.message));
    this.bot._client.on("packet", (packet, { name }, read, whole) => {
      // A real client disconnects when a packet has bytes left over.
      if (read.length !== whole.length) this.#faults.push(`${name} has bytes left over`);
      this.received(name).push(packet);
      if (name === "scoreboard_score") this.#sidebar[-packet.value] = plain(packet.display_name);
      if (name === "reset_score") this.#sidebar[Number(packet.entity_name)] = "";
    });
  }

  get feet(): Vec3 {
    const { x, y, z } = this.bot.entity.position;
    return new Vec3(x, y, z).floored();
  }

  get sounds(): string[] {
    return this.received("sound_effect").map(({ sound }) => sound.data.soundName);
  }

  get tooltip(): string {
    return wordsOf(this.bot.inventory.slots[36] ?? null);
  }

  /** The text of the boss bar that was last added or renamed, unless it was removed since. */
  get bossBar(): string {
    const last = this.received("boss_bar").findLast(({ title, action }) => title || action === 1);
    return last?.title ? plain(last.title) : "";
  }

  get sidebar(): string[] {
    return this.#sidebar.filter(Boolean);
  }

  get declaredCommands(): string[] {
    const { nodes } = this.received("declare_commands").at(-1);
    return nodes.slice(2).map(({ extraNodeData }: Packet) => extraNodeData.name);
  }

  /** Every text of every packet so far: chat, titles, menus, items, signs, bars and suggestions. */
  get everythingRead(): string[] {
    const suggestions = this.received("tab_complete").flatMap(({ matches }) => matches);
    const texts = [...textsIn([...this.#packets.values()])];
    return [...texts, ...this.declaredCommands, ...suggestions.map(({ match }) => match)];
  }

  received(name: string): Packet[] {
    if (!this.#packets.has(name)) this.#packets.set(name, []);
    return this.#packets.get(name) ?? [];
  }

  sees(position: Vec3): string | undefined {
    return this.bot.blockAt(position as never)?.name;
  }

  /** The first line that matches from now on. */
  async says(line: string, answer: RegExp): Promise<string> {
    const heard = this.chat.length;
    this.bot.chat(line);
    return eventually(() => this.chat.slice(heard).find((said) => answer.test(said)));
  }

  /** Returns once there is any answer, in chat or as a menu. */
  async tries(line: string): Promise<void> {
    if (this.bot.currentWindow) this.bot.closeWindow(this.bot.currentWindow);
    const answers = () => this.chat.length + this.received("open_window").length;
    const before = answers();
    this.bot.chat(line);
    await eventually(() => answers() > before);
  }

  /** The lines that Tab offers to make of this one. */
  async tab(line: string): Promise<string[]> {
    await this.bot.tabComplete(line, false, false);
    const { start, length, matches } = this.received("tab_complete").at(-1);
    const [before, after] = [line.slice(0, start), line.slice(start + length)];
    return matches.map(({ match }: Packet) => before + match + after);
  }

  /** Returns once the teleport has put them on solid ground. */
  async travel(how: string | (() => unknown)): Promise<void> {
    const placed = this.received("update_health").length;
    await (typeof how === "string" ? this.bot.chat(how) : how());
    await eventually(() => this.received("update_health").length > placed);
    const { feet } = this;
    const corners = [-32, 32].flatMap((x) => [-32, 32].map((z) => feet.offset(x, 0, z)));
    await eventually(() => corners.every((corner) => this.sees(corner)));
    await this.bot.waitForTicks(2);
  }

  async look(yaw: number, pitch = DOWN): Promise<void> {
    await this.bot.look(yaw, pitch, true);
    await this.bot.waitForTicks(2);
  }

  /** An instant break: the block vanishes here at once, and only its start is sent. */
  startSwing(position: Vec3): number {
    const sequence = ++this.#sequence;
    this.bot.world.setBlockStateId(position as never, 0);
    this.bot._client.write("block_dig", { status: 0, location: position, face: 1, sequence });
    return sequence;
  }

  async acknowledged(sequence: number): Promise<void> {
    const isIt = ({ sequenceId }: Packet) => sequenceId === sequence;
    await eventually(() => this.received("acknowledge_player_digging").some(isIt));
  }

  async swing(position: Vec3): Promise<void> {
    await this.acknowledged(this.startSwing(position));
  }

  async openMenu(command: string) {
    const before = this.bot.currentWindow;
    this.bot.chat(command);
    await eventually(
      () => this.bot.currentWindow !== before && this.bot.currentWindow?.slots.some(Boolean),
    );
    return this.bot.currentWindow as NonNullable<Bot["currentWindow"]>;
  }

  /** The first slot of the open window whose words match. */
  slot(words: RegExp): number {
    const window = this.bot.currentWindow ?? this.bot.inventory;
    return window.slots.findIndex((item) => words.test(wordsOf(item)));
  }

  click(slot: number, mouseButton = 0, mode = 0): void {
    assert.notEqual(slot, -1);
    const windowId = this.bot.currentWindow?.id ?? 0;
    const click = { windowId, stateId: 0, slot, mouseButton, mode, changedSlots: [] };
    this.bot._client.write("window_click", click);
  }

  quit(): void {
    this.bot.quit();
    assert.deepEqual(this.#faults, []);
  }
}

/** A text component, without its styles. */
export function plain(component: Packet): string {
  const flatten = ({ text = "", translate = "", extra = [] }: Packet): string =>
    text + translate + extra.map(flatten).join("");
  return flatten(nbt.simplify(component));
}

function* textsIn(part: Packet): Generator<string> {
  if (!part || typeof part !== "object" || ArrayBuffer.isView(part)) return;
  if (part.type === "compound" && part.value.text) yield plain(part);
  else for (const inner of Object.values(part)) yield* textsIn(inner);
}

/** An item's name and lore, a line each. */
export function wordsOf(item: Item): string {
  const components: Packet[] = (item as Packet)?.components ?? [];
  const texts = components.filter(({ type }) => type === "custom_name" || type === "lore");
  return texts
    .flatMap(({ data }) => data)
    .map(plain)
    .join("\n");
}
