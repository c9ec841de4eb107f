// What a player carries. It is a picture of the backend's counts: only dropping and using do anything.

import type { ItemInfo } from "#api/manifest";
import type { GearItem, Inventory, Pickaxe } from "#api/screen";
import * as items from "../minecraft/items.ts";
import type { Player } from "./player.ts";

/** Places 0 to 8 are the hotbar, and the rest the three rows above it. */
export const PLACES = 36;

const DIG_STATUS = { dropStack: 3, dropOne: 4, release: 5, swapHands: 6 };
const FINISHED_EATING = 9;

export class Hands {
  readonly #player: Player;
  #pickaxe: Pickaxe | undefined;
  #inventory: Inventory | undefined;
  #gear: GearItem[] = [];
  #selected: number;
  #meal: { item: string; endTick: number } | undefined;

  constructor(player: Player) {
    this.#player = player;
    this.#selected = this.#pickaxePlace;
    const { client } = player;
    client.on("held_item_slot", ({ slotId }) => {
      if (0 <= slotId && slotId < 9) this.#selected = slotId;
      this.#meal = undefined;
    });
    client.on("block_dig", ({ status }) => {
      if (status === DIG_STATUS.release) this.#meal = undefined;
      if (status === DIG_STATUS.dropOne) this.drop(this.#selected, 1n);
      if (status === DIG_STATUS.dropStack) this.drop(this.#selected);
      if (status >= DIG_STATUS.dropStack) player.window.draw();
    });
    client.on("block_place", () => player.window.draw());
    client.on("use_item", () => this.#use());
  }

  get holdsPickaxe(): boolean {
    return this.#selected === this.#pickaxePlace;
  }

  hold(pickaxe: Pickaxe | undefined, inventory: Inventory | undefined): void {
    this.#pickaxe = pickaxe ?? this.#pickaxe;
    this.#inventory = inventory ?? this.#inventory;
    this.#player.window.draw();
  }

  /** It comes after the pickaxe. There is no combat here, so its powers go unused. */
  carry(gear: GearItem[]): void {
    this.#gear = gear;
    this.#player.window.draw();
  }

  select(): void {
    this.#player.client.write("held_item_slot", { slot: this.#selected });
  }

  stackAt(place: number): items.Stack {
    if (place === this.#pickaxePlace && this.#pickaxe) return items.pickaxe(this.#pickaxe);
    const gear = this.#gear[this.#indexOf(place)];
    if (gear) return items.icon(gear.look, gear.name, gear.lore);
    const held = this.#itemAt(place);
    return held ? stackOf(held.item, held.count, this.#player.language) : items.EMPTY;
  }

  /** With no count, all of it. */
  drop(place: number, count?: bigint): void {
    const { game, body } = this.#player;
    const item = this.#itemAt(place)?.item.id;
    if (!item) return;
    this.#player.ask(async (session) => {
      await game.api.inventory.drop({ session, item, count, ...body.feet });
      return undefined;
    });
  }

  tick(): void {
    const { game, client, body, window } = this.#player;
    if (!this.#meal || game.ticks < this.#meal.endTick) return;
    const { item } = this.#meal;
    this.#meal = undefined;
    client.write("entity_status", { entityId: body.entityId, entityStatus: FINISHED_EATING });
    window.draw();
    this.#player.ask((session) => game.api.inventory.eat({ session, item }));
  }

  get #pickaxePlace(): number {
    return this.#player.game.manifest.pickaxeRules?.slot ?? 0;
  }

  /** Among all that is carried besides the pickaxe, whose own place gives -1. */
  #indexOf(place: number): number {
    if (place === this.#pickaxePlace) return -1;
    return place < this.#pickaxePlace ? place : place - 1;
  }

  #itemAt(place: number): { item: ItemInfo; count: bigint } | undefined {
    const index = this.#indexOf(place) - this.#gear.length;
    const id = this.#inventory?.items[index];
    const item = this.#player.game.manifest.items.find((known) => known.id === id);
    return item && { item, count: this.#inventory?.counts[index] ?? 0n };
  }

  #use(): void {
    const item = this.#itemAt(this.#selected)?.item;
    const endTick = this.#player.game.ticks + items.EATING_TICKS;
    if (item?.effect) this.#meal ??= { item: item.id, endTick };
    else this.#player.window.draw(); // the client may have thrown or worn the stand-in
    const command = this.#gear[this.#indexOf(this.#selected)]?.menuCommand ?? item?.useCommand;
    if (command) this.#player.ask(() => this.#player.commands.run(command));
  }
}

export function stackOf(item: ItemInfo, count: bigint, language: string): items.Stack {
  const grouped = String(count).replace(/\B(?=(\d{3})+$)/g, " ");
  const name = (item.stackNames[language] ?? "").replace("{count}", grouped);
  return items.counted(item.look, name, count, item.effect !== undefined, item.lore[language]);
}
