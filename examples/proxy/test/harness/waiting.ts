import { setTimeout as sleep } from "node:timers/promises";

/** The condition's first true value. The limit only keeps a failing test from hanging. */
export async function eventually<T>(condition: () => T | Promise<T>): Promise<NonNullable<T>> {
  const failure = new Error(`never true: ${condition}`);
  for (const end = Date.now() + 45_000; Date.now() < end; await sleep(25)) {
    const value = await condition();
    if (value) return value;
  }
  throw failure;
}
