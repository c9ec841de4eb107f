// One stack and one proxy for a file's tests. Each test's bots leave when it ends.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { Miner } from "./miner.ts";
import { type Running, Stack } from "./stack.ts";

export function withGame(overlay: object, ...flags: string[]) {
  const miners: Miner[] = [];
  const game = {
    stack: new Stack(),
    proxy: undefined as unknown as Running & { port: number },
    async join(name: string, locale?: string, port?: number): Promise<Miner> {
      const miner = await Miner.join(port ?? game.proxy.port, name, locale);
      miners.push(miner);
      return miner;
    },
    /** Somewhere in Miel that nobody has dug. */
    async joinAndLand(name: string): Promise<Miner> {
      const miner = await game.join(name);
      await miner.travel("/guide miel");
      return miner;
    },
  };
  before(async () => {
    await game.stack.start(overlay);
    game.proxy = await game.stack.startProxy(...flags);
  });
  afterEach(() => {
    for (const miner of miners.splice(0)) miner.quit();
    assert.equal(game.proxy.process.exitCode, null, game.proxy.errors);
  });
  after(() => game.stack.stop());
  return game;
}
