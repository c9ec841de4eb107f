// Connects to the backend, then opens the door to Minecraft clients.

import { connect, refusalOf } from "./backend/calls.ts";
import { Game } from "./game/game.ts";
import { listen } from "./minecraft/server.ts";
import { VERSION } from "./minecraft/version.ts";
import { readOptions, USAGE, UsageError } from "./options.ts";

const PATIENCE_TO_STOP_MS = 10_000;

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2), process.env);
  if (!options) return console.log(USAGE);

  const api = connect(options.url, options.key);
  const game = await Game.start(api, options);
  const door = await listen(options, (client, locale) => void game.admit(client, locale));
  const accounts = options.authenticate ? "required" : "not-checked";
  console.log(`ready minecraft=${door.address} version=${VERSION} accounts=${accounts}`);

  const stop = async () => {
    setTimeout(() => process.exit(1), PATIENCE_TO_STOP_MS);
    door.close();
    await game.stop();
    process.exit(0);
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);
}

main().catch((error: Error) => {
  console.error(`The proxy cannot start: ${refusalOf(error)?.message ?? error.message}`);
  process.exit(error instanceof UsageError ? 2 : 1);
});
