import assert from "node:assert/strict";
import { test } from "node:test";
import { Vec3 } from "vec3";
import { data } from "../src/minecraft/version.ts";
import { withGame } from "./harness/game.ts";
import { type Miner, plain, wordsOf } from "./harness/miner.ts";
import { eventually } from "./harness/waiting.ts";

const NEVER = "0.00000000000001";
const rates = { common: 100, rare: NEVER, epic: NEVER, legendary: NEVER, diabetic: NEVER };
const never = { mined: NEVER };
const OVERLAY = {
  worlds: { worlds: { miel: { rates } } },
  currencies: { currencies: { tokens: never, gems: never, shards: never } },
  commands: { commands: { jar: { permission: "minecake.jar" } } },
};
const game = withGame(OVERLAY, "--op", "Owner");
const { stack } = game;

const [MASS, COMMON] = ["honeycomb_block", "raw_gold_block"];
/** Mineflayer's yaw for facing +Z. */
const SOUTH = Math.PI;

function entitiesOf(miner: Miner, kind: string) {
  return Object.values(miner.bot.entities).filter(({ name }) => name === kind);
}

function labelsOf(miner: Miner): string[] {
  const entries = miner.received("entity_metadata").flatMap(({ metadata }) => metadata);
  return entries.filter(({ type }) => type === "component").map(({ value }) => plain(value));
}

test("a player arrives in the hub with a pickaxe whose bar needs no resource pack", async () => {
  const camille = await game.join("Camille", "fr_fr");
  assert.equal(camille.sees(camille.feet.offset(0, -1, 0)), "smooth_quartz");
  assert.equal(camille.bot.heldItem?.name, "netherite_pickaxe");
  assert.match(camille.tooltip, /^Pioche Miette\n.*\n\nNiveau 1\n█{10} +0 %/);
  assert.match(camille.chat[0] ?? "", /Bienvenue.*Camille/);
  await eventually(() => labelsOf(camille).length === 3);
  assert.deepEqual(labelsOf(camille), ["Miel", "Chocolat\nCupcake", "Cookie Dough\nMacaron"]);

  camille.bot.setSettings({ locale: "en_gb" } as never);
  await eventually(() => camille.tooltip.startsWith("Miette Pickaxe"));
  await eventually(() => labelsOf(camille).includes("Honey"));
  assert.ok(camille.declaredCommands.includes("sell"));
});

test("a closed portal names its rank, an open one leads back to one's hole, and a guide elsewhere", async () => {
  const walker = await game.join("Walker");
  await walker.look(SOUTH, 0);
  walker.bot.setControlState("forward", true);
  await eventually(() => walker.chat.some((line) => /Chocolate needs the rank Cupcake/.test(line)));
  walker.bot.clearControlStates();

  const stepOnMiel = () => walker.bot.entity.position.set(12.5, 64, 12.5);
  await walker.travel(stepOnMiel);
  assert.deepEqual(walker.feet, new Vec3(0, 317, 0));
  await walker.swing(new Vec3(0, 316, 0));
  await eventually(() => walker.feet.y === 316 && walker.bot.entity.onGround);
  await walker.bot.waitForTicks(20);
  await walker.travel("/hub");
  await walker.travel(stepOnMiel);
  assert.deepEqual(walker.feet, new Vec3(0, 316, 0));

  await walker.travel("/spawn");
  const guide = await eventually(() =>
    entitiesOf(walker, "villager").find((v) => v.position.x > 14),
  );
  await walker.travel(() => walker.bot.activateEntity(guide));
  assert.equal(walker.feet.y, 317);
  assert.notDeepEqual([walker.feet.x, walker.feet.z], [0, 0]);
});

test("digging uncovers the true blocks, with their sounds, particles and numbers", async () => {
  const digger = await game.joinAndLand("Digger");
  const top = digger.feet.offset(1, -1, 0);
  const buried = Array.from({ length: 64 }, (_, i) => digger.sees(top.offset(0, -10 - i, 0)));
  assert.equal(await stack.truth("miel", top.offset(0, -10, 0)), COMMON);
  assert.ok(new Set(buried).size >= 4, "what is buried shows as random ores");

  await digger.bot.dig(digger.bot.blockAt(top as never) as never, true);
  for (const [depth, block] of [MASS, COMMON, COMMON].entries()) {
    const next = top.offset(0, -1 - depth, 0);
    await eventually(() => digger.sees(next) === block);
    await digger.swing(next);
    assert.deepEqual([digger.sees(next), await stack.truth("miel", next)], ["air", "air"]);
  }
  for (const side of [top.offset(1, -3, 0), top.offset(0, -3, -1), top.offset(0, -4, 0)]) {
    assert.equal(digger.sees(side), COMMON);
  }

  await eventually(() => digger.sounds.length === 4);
  assert.deepEqual(new Set(digger.sounds), new Set(["block.stone.break"]));
  const { x, y, z } = digger.received("sound_effect")[0];
  assert.deepEqual(new Vec3(x, y, z), top.offset(0.5, 0.5, 0.5).scaled(8));
  const shards = digger.received("world_particles").map(({ amount, particle }) => {
    return [amount, data.blocksByStateId[particle.data]?.name];
  });
  assert.deepEqual(
    shards,
    [MASS, MASS, COMMON, COMMON].map((block) => [6, block]),
  );
  assert.deepEqual(
    labelsOf(digger).filter((label) => label.startsWith("+")),
    ["+1", "+1"],
  );
  await eventually(() => !entitiesOf(digger, "text_display").length);

  await eventually(() => wordsOf(digger.bot.inventory.slots[37] ?? null) === "Honey Drop × 2");
  await eventually(() => / 6 %/.test(digger.tooltip));
  await digger.says("/sell", /Sold for ꏢ 2\./);
  await eventually(() => !digger.bot.inventory.slots[37]);
});

test("the heights that a player comes near are read", async () => {
  const [diver, stayer] = [await game.joinAndLand("Diver"), await game.joinAndLand("Stayer")];
  const floor = new Vec3(diver.feet.x, -64, diver.feet.z);
  assert.notEqual(diver.sees(floor), "bedrock");
  diver.bot.entity.position.y = -40;
  await eventually(() => diver.sees(floor) === "bedrock");
  assert.equal(stayer.sees(stayer.feet.offset(0, -1, 0)), MASS);
});

test("a player's options turn their cues down", async () => {
  const quiet = await game.joinAndLand("Quiet");
  await quiet.says("/options particles 0", /Particles/);
  await quiet.says("/options sounds 50", /Sounds/);
  await stack.give("Quiet", { "miel:rare": 1 });
  await eventually(() => quiet.slot(/^Beeswax/) >= 0); // so the screen has come
  await quiet.swing(quiet.feet.offset(1, -1, 0));
  const { volume } = await eventually(() => quiet.received("sound_effect")[0]);
  await quiet.says("/balance", /Cookies/);
  assert.deepEqual([volume, quiet.received("world_particles")], [0.5, []]);
});

test("crafting in the menu pays for a rank, whose pickaxe breaks two blocks a swing", async () => {
  const cook = await game.joinAndLand("Cook");
  await stack.give("Cook", { "miel:common": 384, "miel:rare": 4, cookies: 2500 });
  const menu = await cook.openMenu("/craft");
  assert.deepEqual([menu.type, plain(menu.title)], ["minecraft:generic_9x4", "Craft"]);

  cook.click(cook.slot(/^Honey Ingot/));
  await eventually(() => cook.slot(/^Honey Ingot.*In stock: 1/s) >= 0);
  cook.click(cook.slot(/^Honey Ingot/), 0, 1);
  await eventually(() => cook.slot(/^Honey Ingot.*In stock: 6/s) >= 0);
  cook.click(cook.slot(/^Gingerbread/), 1);
  await eventually(async () => (await stack.show("Cook")).items["miel:piece1"] === 1);

  await cook.openMenu("/rang");
  cook.click(cook.slot(/^Biscuit/));
  await eventually(() => cook.received("set_title_text").length === 2);
  const titles = cook.received("set_title_text").map(({ text }) => plain(text));
  assert.deepEqual(titles, ["Biscuit", "Biscuit Pickaxe"]);
  assert.ok(cook.sounds.includes("ui.toast.challenge_complete"));
  assert.ok(cook.received("world_particles").length > 120);
  cook.bot.closeWindow(cook.bot.currentWindow as never);
  await eventually(() => cook.tooltip.startsWith("Biscuit Pickaxe\nEfficiency V"));

  const target = cook.feet.offset(0, -1, 3);
  await cook.look(SOUTH, -0.5);
  await cook.swing(target);
  const column = [0, -1, -2].map((dy) => cook.sees(target.offset(0, dy, 0)));
  assert.deepEqual(column, ["air", "air", COMMON]);
  await eventually(async () => (await stack.show("Cook")).counters.blocks === 2);
});

test("players see each other, and each other's holes, through any proxy", async () => {
  const other = await stack.startProxy("--name", "other");
  const [alice, bob] = [await game.join("Alice"), await game.join("Bob")];
  const carol = await game.join("Carol", "en_us", other.port);
  await Promise.all([alice, bob, carol].map((miner) => miner.travel("/world miel")));

  const hole = new Vec3(-2, 316, -1);
  assert.deepEqual([bob.sees(hole), carol.sees(hole)], [MASS, MASS]);
  await alice.swing(hole);
  for (const witness of [bob, carol]) {
    await eventually(() => witness.sees(hole) === "air" && witness.sounds.length === 1);
  }
  alice.bot.entity.position.set(3.5, 317, 2.5);
  await eventually(() => bob.bot.players.Alice?.entity?.position.x === 3.5);

  await eventually(() => bob.bot.players.Alice?.displayName.toString() === "Miette Alice");
  alice.bot._client.chat("<red>salut §kà 🍪");
  await eventually(() => bob.chat.includes("Miette Alice: <red>salut ?kà ?"));

  const late = await game.join("Late");
  await late.travel("/world miel");
  assert.equal(late.sees(hole), "air");

  await game.join("Carol");
  const [{ reason }] = await eventually(() => {
    const kicks = carol.received("kick_disconnect");
    return kicks.length ? kicks : undefined;
  });
  assert.match(plain(reason), /joined from somewhere else/);
});

test("a refused swing's block comes back, and only the pickaxe digs", async () => {
  const cheat = await game.joinAndLand("Cheat");
  const far = cheat.feet.offset(12, -1, 0);
  await cheat.swing(far);
  assert.equal(cheat.sees(far), MASS);
  await eventually(() => cheat.chat.includes("That block is out of reach."));

  const near = cheat.feet.offset(1, -1, 0);
  cheat.bot.setQuickBarSlot(4);
  await cheat.swing(near);
  assert.deepEqual([cheat.sees(near), await stack.truth("miel", near)], [MASS, MASS]);
});

test("the pickaxe stays in its slot, a dropped stack changes hands, and a piece is eaten", async () => {
  const [giver, taker] = [await game.join("Giver"), await game.join("Taker")];
  taker.bot.entity.position.set(0.5, 64, 0.5);
  await stack.give("Giver", { "miel:rare": 1500, "miel:piece2": 2 });
  await eventually(() => giver.slot(/^Beeswax × 1 500/) === 37 && giver.bot.inventory.slots[38]);

  await giver.bot.clickWindow(36, 0, 0);
  await eventually(() => !giver.bot.inventory.selectedItem && giver.tooltip);
  giver.click(36, 1, 4);
  giver.click(37, 0, 4);
  const [stackSeen] = await eventually(() => {
    const stacks = entitiesOf(taker, "item");
    return stacks.length ? stacks : undefined;
  });
  await eventually(() => giver.slot(/^Beeswax × 1 499/) === 37);
  assert.equal(giver.bot.heldItem?.name, "netherite_pickaxe");
  taker.bot.entity.position.update(stackSeen?.position as never);
  await eventually(() => taker.slot(/^Beeswax × 1$/) === 37 && !entitiesOf(giver, "item").length);

  giver.bot.setQuickBarSlot(2);
  giver.bot.activateItem();
  const effect = await eventually(() => giver.received("entity_effect")[0]);
  assert.deepEqual([data.effects[effect.effectId]?.name, effect.duration], ["Speed", 2400]);
  assert.equal((await stack.show("Giver")).items["miel:piece2"], 1);
});

test("every command is declared, completes and answers, and one may need a permission", async () => {
  const [owner, guest] = [await game.join("Owner"), await game.join("Guest")];
  const commands = (await stack.api.manifest.getManifest({})).manifest?.commands ?? [];
  assert.deepEqual(
    owner.declaredCommands,
    commands.map(({ shownNames }) => shownNames.en),
  );
  assert.ok(!guest.declaredCommands.includes("jar"));
  await guest.says("/jar", /permission/);

  for (const { names } of commands) await owner.tries(`/${names[0]}`);
  assert.ok(!owner.chat.some((line) => /not answering|permission|There is no \//.test(line)));

  assert.deepEqual(await owner.tab("/pay gu"), ["/pay Guest"]);
  await owner.says("/nope", /There is no \/nope command/);
});

test("a full jar brings a boss bar, holes regrow, and a new world gets a portal", async () => {
  const baker = await game.joinAndLand("Baker");
  const miel = { ...OVERLAY.worlds.worlds.miel, jar: 1 };
  const worlds = { "regrowth-seconds": 5, worlds: { miel, glace: { active: true } } };
  await stack.apply({ ...OVERLAY, worlds });
  const top = baker.feet.offset(3, -1, 0);
  for (const depth of [0, 1, 2]) await baker.swing(top.offset(0, -depth, 0));

  const bar = await eventually(() => baker.received("boss_bar")[0]);
  assert.match(plain(bar.title), /jar of Honey overflows/);
  await eventually(() => baker.received("boss_bar").some(({ health }) => health < bar.health));
  await eventually(() => baker.sounds.includes("entity.warden.emerge"));
  await eventually(() => baker.sees(top) === MASS && baker.sees(top.offset(0, -1, 0)) !== "air");

  await baker.travel("/hub");
  await eventually(() => labelsOf(baker).includes("Ice\nMacaron"));
  assert.equal(baker.sees(new Vec3(-12, 63, 12)), "packed_ice");
  assert.doesNotMatch(game.proxy.errors, /./);
});

test("a flood of lines to complete is not passed on, and the last one is completed", async () => {
  const typist = await game.join("Typist");
  const count = 300;
  for (let transactionId = 1; transactionId <= count; transactionId++) {
    typist.bot._client.write("tab_complete", { transactionId, text: "/ven" });
  }
  const answers = typist.received("tab_complete");
  await eventually(() => answers.at(-1)?.transactionId === count);
  assert.ok(answers.every(({ matches }) => matches.length > 0));
  assert.ok(answers.length < count);
});
