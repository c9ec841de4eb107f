// Listens for Minecraft clients, and takes each through login and configuration.

import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import minecraft, { type ServerClient, type ServerOptions } from "minecraft-protocol";
import type { Options } from "../options.ts";
import { REGISTRIES } from "./registries.ts";
import { mendNamedSounds } from "./sounds.ts";
import { VERSION } from "./version.ts";

export type Client = ServerClient;

export async function listen(options: Options, admit: (client: Client, locale: string) => void) {
  mendNamedSounds();
  const server = minecraft.createServer({
    host: options.host,
    port: options.port,
    "online-mode": options.authenticate,
    version: VERSION,
    motd: "MineCake",
    maxPlayers: options.maxPlayers,
    registryCodec: REGISTRIES,
    errorHandler: (client, error) => {
      console.warn(`${client.username ?? "A client"} is disconnected: ${error.message}`);
      client.socket.destroy();
    },
  } as ServerOptions);

  const locales = new WeakMap<Client, string>();
  server.on("login", (client) => {
    client.once("settings", ({ locale }) => void locales.set(client, locale));
  });
  server.on("playerJoin", (client) => admit(client, locales.get(client) ?? ""));

  await once(server, "listening");
  const socket = (server as unknown as { socketServer: Server }).socketServer;
  const { address, port, family } = socket.address() as AddressInfo;
  return {
    address: family === "IPv6" ? `[${address}]:${port}` : `${address}:${port}`,
    close: () => socket.close(),
  };
}
