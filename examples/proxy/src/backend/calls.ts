// The generated Connect clients. Each call gets a request id, and is resent until its outcome is known.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ConnectError, createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-node";
import { AirdropService } from "#api/airdrop";
import { CommandService } from "#api/command";
import { InventoryService } from "#api/inventory";
import { KothService } from "#api/koth";
import { ManifestService } from "#api/manifest";
import { PlaceholderService } from "#api/placeholder";
import { Reason, type Refusal, RefusalSchema } from "#api/refusal";
import { SessionService } from "#api/session";
import { TerrainService } from "#api/terrain";
import { TravelService } from "#api/travel";

/** The gateway gives up after 6 s. */
const ATTEMPT_MS = 8000;
const PATIENCE_MS = 120_000;

export type Api = ReturnType<typeof connect>;

export function connect(baseUrl: string, key: string) {
  const transport = createConnectTransport({
    baseUrl,
    httpVersion: "1.1",
    defaultTimeoutMs: PATIENCE_MS,
    interceptors: [identify(key), resendUntilKnown],
  });
  return {
    airdrops: createClient(AirdropService, transport),
    commands: createClient(CommandService, transport),
    inventory: createClient(InventoryService, transport),
    koth: createClient(KothService, transport),
    manifest: createClient(ManifestService, transport),
    placeholders: createClient(PlaceholderService, transport),
    sessions: createClient(SessionService, transport),
    terrain: createClient(TerrainService, transport),
    travel: createClient(TravelService, transport),
  };
}

/** The backend's no, even TOO_FAST, is final. Without one, the call may or may not have been done. */
export function refusalOf(error: unknown): Refusal | undefined {
  const [refusal] = ConnectError.from(error).findDetails(RefusalSchema);
  return refusal?.reason === Reason.UNAVAILABLE ? undefined : refusal;
}

/** Grows to a second, with jitter, so that a returning gateway is not met by everyone at once. */
export function backOff(attempt: number): Promise<void> {
  return sleep(Math.min(1000, 50 * 2 ** attempt) * (0.5 + Math.random() / 2));
}

function identify(key: string): Interceptor {
  return (next) => (request) => {
    request.header.set("Authorization", `Bearer ${key}`);
    if ("requestId" in request.message) request.message.requestId = randomUUID();
    return next(request);
  };
}

const resendUntilKnown: Interceptor = (next) => async (request) => {
  for (let attempt = 0; ; attempt++) {
    try {
      const signal = AbortSignal.any([request.signal, AbortSignal.timeout(ATTEMPT_MS)]);
      return await next({ ...request, signal });
    } catch (error) {
      if (refusalOf(error) || request.signal.aborted) throw error;
      await backOff(attempt);
    }
  }
};
