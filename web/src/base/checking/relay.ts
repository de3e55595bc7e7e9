/** Without JSPI, each game of a check has a Python of its own. browser_api/remote.py is both ends. */

import type { Bytes } from "../files/bytes";
import { Call } from "../protocol/calls";
import type { FromWorker } from "../protocol/messages";
import { EMPTY_SPEC } from "../python/pool";
import type { Python } from "../python/python";

export type Listener = (message: FromWorker) => unknown;

export class Relay {
  private readonly games = new Map<number, Python | null>();

  constructor(
    private readonly checker: Python,
    private readonly start: (listener: Listener) => Promise<Python>,
  ) {}

  /** Without a request, the game is closed. */
  async carry(number: number, request: Bytes | undefined): Promise<void> {
    const { checker, games } = this;
    const known = games.get(number);
    if (!request || known === null) {
      known?.end();
      games.set(number, null);
      checker.send({ type: "answer", value: false });
    } else if (known) known.send({ type: "answer", value: true }, request);
    else {
      const game = await this.start((message) => {
        const isReply = message.type === "ask" && message.question === "reply";
        if (isReply) checker.send({ type: "answer", value: true }, message.parts[0]);
      });
      games.set(number, game);
      game.call(Call.ServeGame, EMPTY_SPEC, {}, request);
    }
  }
}
