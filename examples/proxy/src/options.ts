// The command line.

import { BlockList, isIP } from "node:net";
import { parseArgs } from "node:util";

export const USAGE = `MineCake's reference proxy. It needs MINECAKE_URL and MINECAKE_KEY.

  --host ADDRESS      to listen on (127.0.0.1). Off loopback, players need a Minecraft account
  --port N            25565; 0 is any
  --authenticate      ask for an account on loopback too, as behind a tunnel
  --name NAME         of this game server, different for each one (reference)
  --view-distance N   in chunks, from 2 to 12 (5)
  --max-players N     from 1 to 1000 (100)
  --resource-pack URL        offered to each player
  --resource-pack-sha1 HASH  of that file, so that clients keep it
  --op PLAYER         gives them every permission; may be repeated`;

export class UsageError extends Error {}

export interface Options {
  url: string;
  key: string;
  host: string;
  port: number;
  authenticate: boolean;
  name: string;
  viewDistance: number;
  maxPlayers: number;
  resourcePack: { url: string; hash: string } | undefined;
  operators: Set<string>;
}

/** Nothing, when help is asked for. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options | undefined {
  const flags = readFlags(args);
  if (flags.help) return undefined;
  const { MINECAKE_URL: url, MINECAKE_KEY: key } = env;
  if (!url || !key) {
    throw new UsageError('set MINECAKE_URL and MINECAKE_KEY, as `eval "$(minecake env)"` does');
  }
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new UsageError(`MINECAKE_URL is '${url}', not an http:// or https:// address`);
  }
  return {
    url: url.replace(/\/+$/, ""),
    key,
    host: flags.host,
    port: whole("--port", flags.port, 0, 65_535),
    authenticate: flags.authenticate || !isLoopback(flags.host),
    name: flags.name,
    viewDistance: whole("--view-distance", flags["view-distance"], 2, 12),
    maxPlayers: whole("--max-players", flags["max-players"], 1, 1000),
    resourcePack: resourcePack(flags["resource-pack"], flags["resource-pack-sha1"]),
    operators: new Set(flags.op.map((name) => name.toLowerCase())),
  };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({
      args,
      options: {
        host: { type: "string", default: "127.0.0.1" },
        port: { type: "string", default: "25565" },
        authenticate: { type: "boolean", default: false },
        name: { type: "string", default: "reference" },
        "view-distance": { type: "string", default: "5" },
        "max-players": { type: "string", default: "100" },
        "resource-pack": { type: "string" },
        "resource-pack-sha1": { type: "string" },
        op: { type: "string", multiple: true, default: [] },
        help: { type: "boolean", default: false },
      },
    }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}. See --help.`);
  }
}

function whole(flag: string, typed: string, lowest: number, highest: number): number {
  if (/^\d+$/.test(typed) && lowest <= Number(typed) && Number(typed) <= highest) {
    return Number(typed);
  }
  throw new UsageError(`${flag} is '${typed}', not a whole number from ${lowest} to ${highest}`);
}

function resourcePack(url: string | undefined, hash: string | undefined): Options["resourcePack"] {
  if (url === undefined && hash === undefined) return undefined;
  if (url === undefined) throw new UsageError("--resource-pack-sha1 goes with --resource-pack");
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new UsageError(`--resource-pack is '${url}', not an http:// or https:// address`);
  }
  if (hash !== undefined && !/^[0-9a-f]{40}$/i.test(hash)) {
    throw new UsageError(`--resource-pack-sha1 is '${hash}', not the 40 digits that sha1sum gives`);
  }
  return { url: new URL(url).href, hash: hash?.toLowerCase() ?? "" };
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host === "localhost" || loopback.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}
