import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import minecraft from "minecraft-protocol";
import type { Vec3 } from "vec3";
import { data, VERSION } from "../src/minecraft/version.ts";
import { withGame } from "./harness/game.ts";
import { type Miner, plain } from "./harness/miner.ts";
import { eventually } from "./harness/waiting.ts";

type Sounds = { sounds: Record<number, { name: string }> };

const game = withGame({});
const { stack } = game;

/** The surface around a miner, all within reach, but for the block that they stand on. */
function surfaceAround({ feet }: Miner): Vec3[] {
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  return steps.flatMap((x) => steps.filter((z) => x || z).map((z) => feet.offset(x, -1, z)));
}

/** One a tick, as a held button does, without waiting for any answer. */
async function digAll(miner: Miner, blocks: Vec3[]): Promise<number> {
  let last = 0;
  for (const block of blocks) {
    last = miner.startSwing(block);
    await miner.bot.waitForTicks(1);
  }
  return last;
}

async function blocksPaidTo(name: string): Promise<number> {
  return (await stack.show(name)).counters.blocks;
}

for (const [service, signal, x] of [
  ["gateway", "SIGKILL", -20],
  ["gateway", "SIGTERM", -10],
  ["mining", "SIGKILL", 10],
] as const) {
  test(`mining on through a ${signal} of ${service} loses no swing and no command`, async () => {
    const name = `${service}${signal}`;
    const [miner, witness] = [await game.join(name), await game.join(`W${name}`)];
    await Promise.all([miner.travel("/world miel"), witness.travel("/world miel")]);
    miner.bot.entity.position.set(x + 0.5, 317, 8.5);
    await stack.give(name, { cookies: 100 });
    const blocks = surfaceAround(miner);
    const far = miner.feet.offset(12, -1, 0);

    await digAll(miner, blocks.slice(0, 8));
    const killed = stack.signal(service, signal);
    await digAll(miner, blocks.slice(8, 24));
    await killed;
    miner.startSwing(far);
    const paid = miner.says(`/pay W${name} 30`, /You have ꏢ 70 left/);
    await miner.acknowledged(await digAll(miner, blocks.slice(24)));
    await paid;

    await eventually(() => blocks.every((block) => witness.sees(block) === "air"));
    assert.ok(blocks.every((block) => miner.sees(block) === "air"));
    assert.equal(miner.sees(far), "honeycomb_block");
    assert.equal(await blocksPaidTo(name), blocks.length);
    assert.equal((await stack.show(`W${name}`)).balances.cookies, "30");
    await eventually(() => / 48 %/.test(miner.tooltip));
    await stack.minecake("audit");
  });
}

test("a player who quits during an outage is still paid, and can come straight back", async () => {
  const quitter = await game.joinAndLand("Quitter");
  await stack.signal("gateway", "SIGSTOP");
  await digAll(quitter, surfaceAround(quitter).slice(0, 10));
  quitter.quit();
  const back = game.join("Quitter");
  await stack.signal("gateway", "SIGKILL");
  await back;
  assert.equal(await blocksPaidTo("Quitter"), 10);
});

test("a regeneration whose notice was lost still brings the player to the new surface", async () => {
  const diver = await game.joinAndLand("Diver");
  await diver.swing(diver.feet.offset(0, -1, 0));
  await stack.signal("gateway", "SIGSTOP");
  await stack.apply({ worlds: { worlds: { miel: { mass: "sponge" } } } }, "--regenerate");
  await diver.travel(() => stack.signal("gateway", "SIGKILL"));
  assert.deepEqual(diver.feet.toArray(), [0, 317, 0]);
  const block = diver.feet.offset(1, -1, 0);
  assert.equal(diver.sees(block), "sponge");
  await diver.swing(block);
  assert.equal(await stack.truth("miel", block), "air");
});

test("a move that is not a number disconnects that player alone", async () => {
  const [vandal, bystander] = [await game.joinAndLand("Vandal"), await game.join("Bystander")];
  vandal.bot._client.write("position", { x: Number.NaN, y: 0, z: 0, flags: {} });
  const { reason } = await eventually(() => vandal.received("kick_disconnect")[0]);
  assert.equal(plain(reason), "multiplayer.disconnect.invalid_player_movement");
  await bystander.says("/balance", /Cookies/);
});

test("a proxy that stops ends its sessions", async () => {
  const proxy = await stack.startProxy("--name", "leaving");
  await game.join("Stayer", "en_us", proxy.port);
  assert.equal((await stack.show("Stayer")).server, "leaving");
  proxy.process.kill();
  assert.deepEqual(await once(proxy.process, "exit"), [0, null]);
  assert.ok(!(await stack.show("Stayer")).server);
});

test("with accounts required, a login is answered by a request to authenticate", async () => {
  const { port, ready } = await stack.startProxy("--name", "locked", "--authenticate");
  assert.match(ready, /^ready minecraft=127\.0\.0\.1:\d+ version=1\.21\.11 accounts=required$/);
  const client = new minecraft.Client(false, VERSION);
  client.connect(port, "127.0.0.1");
  await once(client, "connect");
  const address = { serverHost: "127.0.0.1", serverPort: port };
  client.write("set_protocol", { protocolVersion: data.version.version, ...address, nextState: 2 });
  client.state = minecraft.states.LOGIN;
  client.write("login_start", { username: "Notch", playerUUID: crypto.randomUUID() });
  const [packet, { name }] = await once(client, "packet");
  client.end();
  assert.deepEqual([name, packet.shouldAuthenticate], ["encryption_begin", true]);
});

test("a proxy that cannot start says why", async () => {
  const cases = [
    [{ MINECAKE_KEY: "not-the-key-at-all" }, [], 1, /key does not open/],
    [{}, ["--port", `${game.proxy.port}`], 1, /already in use/],
    [{}, ["--name", "no spaces"], 1, /letters, digits/],
    [{}, ["--port", "abc"], 2, /--port is 'abc'/],
    [{}, ["--max-players", "0"], 2, /from 1 to 1000/],
    [{}, ["--resource-pack", "pack.zip"], 2, /not an http/],
  ] as const;
  for (const [variables, flags, status, cause] of cases) {
    const { code, stderr } = await stack.failToStart(variables, ...flags);
    assert.match(stderr, cause);
    assert.equal(code, status);
  }
});

test("this version of Minecraft has everything that the shipped game names", async () => {
  const { manifest } = await stack.api.manifest.getManifest({});
  const shipped = await stack.minecake("config", "check", "--json");
  const named = (key: string) => [...shipped.matchAll(new RegExp(`"${key}": "([^"]+)"`, "g"))];
  const looks = named("vanilla").map(([, id = ""]) => id);
  assert.ok(looks.length > 80);
  assert.deepEqual(
    looks.filter((id) => !data.itemsByName[id]),
    [],
  );
  const palettes = manifest?.worlds.flatMap(({ space }) => space?.palette.slice(1) ?? []) ?? [];
  const isSolid = (id: string) =>
    data.blocksByName[id.split(":")[1] ?? ""]?.boundingBox === "block";
  assert.deepEqual(
    palettes.filter(({ vanilla }) => !isSolid(vanilla)),
    [],
  );
  const known = new Set(Object.values((data as never as Sounds).sounds).map(({ name }) => name));
  const sounds = JSON.parse(shipped).juice.sounds as Record<string, { sound: string }>;
  assert.deepEqual(
    Object.values(sounds).filter(({ sound }) => !known.has(sound)),
    [],
  );
  assert.deepEqual(
    named("particle").filter(([, id = ""]) => !data.particlesByName[id]),
    [],
  );
});
