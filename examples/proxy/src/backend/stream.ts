// This game server's WebSocket. It reconnects by itself, under the same stream id.

import { EventEmitter } from "node:events";
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import WebSocket from "ws";
import { type BackendFrame, BackendFrameSchema, ProxyFrameSchema } from "#api/stream";
import { backOff } from "./calls.ts";

/** The gateway pings every 10 s. */
const SILENCE_MS = 25_000;

type Incoming = Exclude<BackendFrame["frame"], { case: undefined }>;
type Outgoing = MessageInitShape<typeof ProxyFrameSchema>["frame"];

/** One event for each kind of frame. After `lost`, nothing is subscribed to any more. */
type Events = { [Frame in Incoming as Frame["case"]]: [Frame["value"]] } & { lost: [] };

export class Stream extends EventEmitter<Events> {
  /** Whether the present connection has been welcomed. */
  isOpen = false;
  readonly #url: string;
  readonly #key: string;
  readonly #server: string;
  #socket: WebSocket | undefined;
  #streamId = "";
  #clockOffsetMs = 0;
  #failures = 0;

  constructor(url: string, key: string, server: string) {
    super();
    this.#url = `${url.replace(/^http/, "ws")}/v1/stream`;
    this.#key = key;
    this.#server = server;
    this.setMaxListeners(0);
    this.on("welcome", (welcome) => {
      this.#streamId = welcome.streamId;
      this.#clockOffsetMs = Number(welcome.timeMs) - performance.now();
      this.#failures = 0;
      this.isOpen = true;
    });
  }

  /** On the backend's clock. */
  now(): number {
    return Math.round(performance.now() + this.#clockOffsetMs);
  }

  /** Dropped while there is no connection: whoever needs it sends it again on `welcome`. */
  send(frame: Outgoing): void {
    if (this.isOpen) this.#write(frame);
  }

  reconnect(): void {
    this.#socket?.terminate();
  }

  connect(): void {
    const socket = new WebSocket(this.#url, {
      headers: { Authorization: `Bearer ${this.#key}` },
      perMessageDeflate: false,
    });
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    let cause = "the gateway closed it";
    this.#socket = socket;
    socket.on("open", () => {
      this.#write({ case: "hello", value: { server: this.#server, streamId: this.#streamId } });
    });
    socket.on("ping", () => silence.refresh());
    socket.on("message", (content: Buffer) => {
      silence.refresh();
      const { frame } = fromBinary(BackendFrameSchema, content);
      if (frame.case) (this as EventEmitter).emit(frame.case, frame.value);
    });
    socket.on("error", (error) => {
      cause = error.message;
    });
    socket.on("close", async () => {
      clearTimeout(silence);
      if (this.#failures === 0) console.warn(`The stream is down (${cause}). Reconnecting…`);
      this.isOpen = false;
      this.emit("lost");
      await backOff(this.#failures++);
      this.connect();
    });
  }

  #write(frame: Outgoing): void {
    this.#socket?.send(toBinary(ProxyFrameSchema, create(ProxyFrameSchema, { frame })));
  }
}
