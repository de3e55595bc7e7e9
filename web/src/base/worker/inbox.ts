/** The way to a worker without shared memory: it gets messages while JSPI suspends Python. */

import type { Bytes } from "../files/bytes";
import type { Confirmed, Receiver } from "../protocol/messages";

export class Inbox implements Receiver {
  readonly packets: Bytes[] = [];
  isClosing = false;
  private readonly counts = { draw: 0, write: 0 };
  /** Unlike a timer of 0 ms, a message to oneself is never delayed. */
  private readonly nudge = new MessageChannel();
  /** It may be used in the middle of a wait, so it shares nothing with one. */
  private readonly breath = new MessageChannel();
  private wake: (() => void) | undefined;
  private awaitsNews = false;

  constructor() {
    this.nudge.port1.onmessage = () => this.wake?.();
  }

  put(packet: Bytes): void {
    this.packets.push(packet);
    this.wake?.();
  }

  confirm(what: Confirmed): void {
    this.counts[what] += 1;
    if (this.isDue) this.wake?.();
  }

  breathe(): Promise<void> {
    return new Promise((resolve) => {
      this.breath.port1.onmessage = () => resolve();
      this.breath.port2.postMessage(null);
    });
  }

  wait(milliseconds: number, onlyNews: boolean): Promise<void> {
    this.awaitsNews = onlyNews;
    return new Promise((resolve) => {
      let timer: number | undefined;
      this.wake = () => {
        clearTimeout(timer);
        this.wake = undefined;
        resolve();
      };
      if (this.isDue || milliseconds < 1) this.nudge.port2.postMessage(null);
      else timer = setTimeout(this.wake, milliseconds);
    });
  }

  takeConfirmed(what: Confirmed): number {
    const count = this.counts[what];
    this.counts[what] = 0;
    return count;
  }

  private get isDue(): boolean {
    const { draw, write } = this.counts;
    return this.packets.length > 0 || (!this.awaitsNews && draw + write > 0);
  }
}
