// The real backend and the real proxy, each as its users start it.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Vec3 } from "vec3";
import { blockAt } from "../../src/backend/blocks.ts";
import { type Api, connect } from "../../src/backend/calls.ts";

const run = promisify(execFile);
const MINECAKE = join(import.meta.dirname, "../../../../.venv/bin/minecake");
const MAIN = join(import.meta.dirname, "../../src/main.ts");
/** They come by the real clock, so they are off unless a test has its own `systems`. */
export const NO_CALENDAR = { koth: false, airdrops: false, seasons: false };
/** These pay and tell players what they did not ask for. The same holds for them. */
const NO_GUIDANCE = { tutorial: false, advice: false, daily: false, quests: false, podiums: false };

export interface Running {
  process: ChildProcess;
  ready: string;
  /** All that it has written to its standard error. */
  errors: string;
}

export class Stack {
  api!: Api;
  #folder = "";
  #env: NodeJS.ProcessEnv = {};
  readonly #running: Running[] = [];

  /** `overlay` is what differs from the shipped configuration. */
  async start(overlay: object): Promise<void> {
    this.#folder = await mkdtemp(join(tmpdir(), "minecake-proxy-"));
    const own = Object.entries(process.env).filter(([name]) => !/^MINECAKE_(?!CACHE)/.test(name));
    this.#env = { ...Object.fromEntries(own), MINECAKE_DATA: join(this.#folder, "data") };
    await this.#launch(MINECAKE, "up", "--port", "0", "--config", await this.#write(overlay));
    const variables = JSON.parse(await this.minecake("env", "--json"));
    Object.assign(this.#env, variables);
    this.api = connect(variables.MINECAKE_URL, variables.MINECAKE_KEY);
  }

  async stop(): Promise<void> {
    for (const { process } of this.#running.reverse()) {
      if (process.kill()) await once(process, "exit");
    }
    await rm(this.#folder, { recursive: true });
  }

  async startProxy(...flags: string[]): Promise<Running & { port: number }> {
    const usual = ["--port", "0", "--view-distance", "2"];
    const proxy = await this.#launch(process.execPath, MAIN, ...usual, ...flags);
    return Object.assign(proxy, { port: Number(/:(\d+) /.exec(proxy.ready)?.[1]) });
  }

  /** Runs a proxy that is expected not to start. */
  failToStart(variables: NodeJS.ProcessEnv, ...flags: string[]) {
    const env = { ...this.#env, ...variables };
    return run(process.execPath, [MAIN, ...flags], { env }).then(
      () => ({ code: 0, stderr: "" }),
      (error: { code: number; stderr: string }) => error,
    );
  }

  async minecake(...args: string[]): Promise<string> {
    return (await run(MINECAKE, args, { env: this.#env })).stdout;
  }

  /** Types these lines at the prompt of `minecake play`, and returns the lines that it prints. */
  async play(name: string, ...lines: string[]): Promise<string[]> {
    const playing = run(MINECAKE, ["play", name], { env: { ...this.#env, COLUMNS: "200" } });
    playing.child.stdin?.end(lines.join("\n"));
    return (await playing).stdout.split("\n");
  }

  async apply(overlay: object, ...flags: string[]): Promise<void> {
    await this.minecake("config", "apply", await this.#write(overlay), ...flags);
  }

  async give(name: string, gifts: Record<string, number>): Promise<void> {
    const give = ([asset, n]: [string, number]) =>
      this.minecake("admin", "give", name, asset, `${n}`);
    await Promise.all(Object.entries(gifts).map(give));
  }

  async show(name: string) {
    return JSON.parse(await this.minecake("admin", "show", name, "--json"));
  }

  /** The name of the block that is really there, which no client is told. */
  async truth(space: string, position: Vec3): Promise<string | undefined> {
    const [x, z] = [position.x >> 4, position.z >> 4];
    const read = await this.api.terrain.readChunks({ space, chunks: [{ x, z }] });
    const sections = new Map(read.chunks[0]?.sections.map(({ y, blocks }) => [y, blocks]));
    const block = blockAt({ x, z, sections, palette: [] }, position);
    return read.space?.palette[block]?.vanilla.replace("minecraft:", "");
  }

  /** The stack starts a service again if it dies. */
  async signal(service: string, signal: NodeJS.Signals): Promise<void> {
    const parent = `${this.#running[0]?.process.pid}`;
    const { stdout } = await run("pgrep", ["-P", parent, "-f", `serve ${service}`]);
    process.kill(Number(stdout), signal);
  }

  async #write(overlay: object): Promise<string> {
    const folder = join(this.#folder, "config");
    await mkdir(folder, { recursive: true });
    const systems = { ...NO_CALENDAR, ...NO_GUIDANCE };
    await writeFile(join(folder, "overlay.yml"), JSON.stringify({ systems, ...overlay }));
    return folder;
  }

  async #launch(program: string, ...args: string[]): Promise<Running> {
    const child = spawn(program, args, { env: this.#env, stdio: ["ignore", "pipe", "pipe"] });
    const running = { process: child, ready: "", errors: "" };
    this.#running.push(running);
    child.stderr.on("data", (text) => {
      running.errors += text;
    });
    for await (const line of createInterface(child.stdout)) {
      return Object.assign(running, { ready: line });
    }
    throw new Error(`${program} did not start:\n${running.errors}`);
  }
}
