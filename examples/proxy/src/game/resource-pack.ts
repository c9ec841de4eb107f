// The owner's resource pack is offered, and the backend is told once a client has loaded it.

import { randomUUID } from "node:crypto";
import type { Player } from "./player.ts";

const LOADED = 0;
const PACK_ID = randomUUID();

export function offerResourcePack(player: Player): void {
  const { client, game } = player;
  const pack = game.options.resourcePack;
  if (!pack) return;
  client.on("resource_pack_receive", ({ result }: { result: number }) => {
    if (result !== LOADED) return;
    player.ask(async (session) => {
      await game.api.sessions.updateSession({ session, noResourcePack: false });
      return undefined;
    });
  });
  client.write("add_resource_pack", { uuid: PACK_ID, ...pack, forced: false });
}
