// Pills need the resource pack. Without it, their values stand under the player list.

import type { Placeholders } from "#api/screen";
import { escaped, text } from "../minecraft/text.ts";
import type { Player } from "./player.ts";

export function showUnderPlayerList(player: Player, { names, values }: Placeholders): void {
  const lines = player.game.manifest.pillStyles.flatMap((style) => {
    const value = values[names.indexOf(style.name)];
    const label = escaped(style.names[player.language] ?? style.name);
    return value ? [`<${style.colour}>${label}</${style.colour}> ${escaped(value)}`] : [];
  });
  player.client.write("playerlist_header", { header: text(""), footer: text(lines.join("\n")) });
}
