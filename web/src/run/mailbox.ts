/**
 * Without JSPI, a blocked worker gets no messages. Packets then go through shared memory, one
 * piece at a time: the page fills the box, and the worker empties it and rings for more.
 */
import type { Bytes } from "./protocol";

const STATE = 0;
const LENGTH = 1;
const EMPTY = 0;
const PIECE = 1;
const LAST_PIECE = 2;
const HEADER_BYTES = 8;
const ROOM = 1 << 20;

export class Sender {
  readonly memory = new SharedArrayBuffer(HEADER_BYTES + ROOM);
  private readonly header = new Int32Array(this.memory, 0, 2);
  private readonly waiting: Bytes[] = [];

  send(packet: Bytes): void {
    this.waiting.push(packet);
    this.fill();
  }

  fill(): void {
    const packet = this.waiting[0];
    if (!packet || Atomics.load(this.header, STATE) !== EMPTY) return;
    const piece = packet.subarray(0, ROOM);
    const isLast = piece.length === packet.length;
    if (isLast) this.waiting.shift();
    else this.waiting[0] = packet.subarray(ROOM);
    new Uint8Array(this.memory, HEADER_BYTES).set(piece);
    Atomics.store(this.header, LENGTH, piece.length);
    Atomics.store(this.header, STATE, isLast ? LAST_PIECE : PIECE);
    Atomics.notify(this.header, STATE);
  }
}

export class Receiver {
  private readonly header: Int32Array<SharedArrayBuffer>;
  private pieces: Bytes[] = [];

  constructor(
    private readonly memory: SharedArrayBuffer,
    private readonly ring: () => void,
  ) {
    this.header = new Int32Array(memory, 0, 2);
  }

  receive(milliseconds: number): Bytes[] {
    Atomics.wait(this.header, STATE, EMPTY, milliseconds);
    const state = Atomics.load(this.header, STATE);
    if (state === EMPTY) return [];
    const length = Atomics.load(this.header, LENGTH);
    this.pieces.push(new Uint8Array(this.memory, HEADER_BYTES, length).slice());
    Atomics.store(this.header, STATE, EMPTY);
    this.ring();
    return state === LAST_PIECE ? [joined(this.pieces.splice(0))] : [];
  }
}

export function joined(pieces: Uint8Array[]): Bytes {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
