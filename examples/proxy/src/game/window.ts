// The window that a player has open: a menu drawn as a chest, or else their own inventory.
// No click moves anything: the window is drawn again after each.

import { ClickKind, type Menu } from "#api/reply";
import { EMPTY, icon, type Stack } from "../minecraft/items.ts";
import { text } from "../minecraft/text.ts";
import { PLACES } from "./hands.ts";
import type { Player } from "./player.ts";

const COLUMNS = 9;
/** In a player's own window, the craft grid and the armour come before what they carry. */
const OWN_SLOTS = 9;
const MODE = { pick: 0, shift: 1, middle: 3, drop: 4 };

interface Click {
  windowId: number;
  slot: number;
  mode: number;
  mouseButton: number;
}

export class Window {
  readonly #player: Player;
  #menu: Menu | undefined;
  #lastChestId = 0;

  constructor(player: Player) {
    this.#player = player;
    player.client.on("window_click", (click: Click) => {
      if (click.windowId === this.#id) this.#click(click);
      this.draw();
    });
    player.client.on("close_window", () => {
      this.#menu = undefined;
      this.draw();
    });
  }

  open(menu: Menu): void {
    const isRedraw = this.#menu?.title === menu.title && this.#menu.rows === menu.rows;
    this.#menu = menu;
    if (!isRedraw) {
      this.#lastChestId = (this.#lastChestId % 100) + 1;
      const chest = { inventoryType: menu.rows - 1, windowTitle: text(menu.title) };
      this.#player.client.write("open_window", { windowId: this.#id, ...chest });
    }
    this.draw();
  }

  close(): void {
    if (this.#menu) this.#player.client.write("close_window", { windowId: this.#id });
    this.#menu = undefined;
    this.draw();
  }

  draw(): void {
    const items: Stack[] = Array(this.#slotsAbove).fill(EMPTY);
    for (const slot of this.#menu?.slots ?? []) {
      items[slot.index] = icon(slot.icon, slot.name, slot.lore);
    }
    for (let i = 0; i < PLACES; i++) items.push(this.#player.hands.stackAt(placeOf(i)));
    if (!this.#menu) items.push(EMPTY); // the off hand
    const contents = { windowId: this.#id, stateId: 0, items, carriedItem: EMPTY };
    this.#player.client.write("window_items", contents);
  }

  get #id(): number {
    return this.#menu ? this.#lastChestId : 0;
  }

  get #slotsAbove(): number {
    return this.#menu ? this.#menu.rows * COLUMNS : OWN_SLOTS;
  }

  #click(click: Click): void {
    const carried = click.slot - this.#slotsAbove;
    if (click.mode === MODE.drop && 0 <= carried && carried < PLACES) {
      return this.#player.hands.drop(placeOf(carried), click.mouseButton ? undefined : 1n);
    }
    const menu = this.#menu;
    const slot = menu?.slots.find(({ index }) => index === click.slot);
    const command = slot?.clicks.find(({ kind }) => kind === kindOf(click))?.command;
    if (!menu || !command) return;
    const { commands } = this.#player;
    this.#player.ask(() => commands.run(command));
    // A reply that had a menu, or closed this one, has replaced it by then.
    this.#player.ask(async () => {
      const isStale = () => this.#menu === menu && menu.refreshCommand !== "";
      const answer = isStale() ? await commands.run(menu.refreshCommand) : undefined;
      return isStale() ? answer : undefined;
    });
  }
}

/** A window lists the three rows first, then the hotbar. */
function placeOf(carried: number): number {
  return (carried + COLUMNS) % PLACES;
}

function kindOf({ mode, mouseButton }: Click): ClickKind {
  if (mode === MODE.pick) return mouseButton ? ClickKind.RIGHT : ClickKind.LEFT;
  if (mode === MODE.shift) return ClickKind.SHIFT;
  return mode === MODE.drop || mode === MODE.middle ? ClickKind.DROP : ClickKind.UNSPECIFIED;
}
