/**
 * Carries requests from the checks' Python to the program's, and the replies back. Only data passes,
 * so a program cannot touch its verdict. browser_api/remote.py and game_server.py are the two ends.
 */

import type { Bytes } from "../files/bytes";
import { t } from "../language/words";
import { Call } from "../protocol/calls";
import type { FromWorker, RunSpec } from "../protocol/messages";
import { hasJspi } from "../python/browser-support";
import { needsOf } from "../python/needs";
import { EMPTY_SPEC, type PythonPool } from "../python/pool";
import type { Python } from "../python/python";
import { RemotePainters } from "../python/remote-painters";

/** Seconds. Python limits its own work, but cannot do so inside one long step of C code. */
const LONGEST_SILENCE = 30;

/** Why a program's Python is gone. */
export interface Loss {
  reason: string;
  isProgramsFault: boolean;
}

export class Relay {
  private readonly servers = new Map<number, Server>();
  private latest: Server | undefined;

  constructor(
    private readonly pythons: PythonPool,
    private readonly spec: RunSpec,
  ) {}

  /** Without JSPI a Python cannot take turns between games, so each gets its own. */
  exchange(game: number, request: Bytes): Promise<Bytes | Loss> {
    const shared = hasJspi() && !this.latest?.loss ? this.latest : undefined;
    const server = this.servers.get(game) ?? shared ?? new Server(this.pythons, this.spec);
    if (!this.servers.has(game)) this.latest = server;
    this.servers.set(game, server);
    return server.exchange(request);
  }

  release(game: number): void {
    if (!hasJspi()) this.servers.get(game)?.end();
  }

  end(): void {
    for (const server of this.servers.values()) server.end();
  }
}

/** One Python that holds the program. */
class Server {
  loss: Loss | undefined;
  private readonly starting: Promise<Python | undefined>;
  private settle: (outcome: Bytes | Loss) => void = () => {};
  private silence: number | undefined;
  private hasBegun = false;

  constructor(
    pythons: PythonPool,
    private readonly spec: RunSpec,
  ) {
    const fail = (error: unknown) => void this.end(String(error));
    this.starting = pythons.take(spec).then((python) => {
      new RemotePainters(python, (message) => this.hear(message), fail);
      python.call(Call.Prepare, EMPTY_SPEC, { needs: needsOf(spec) });
      return python;
    }, fail);
  }

  async exchange(request: Bytes): Promise<Bytes | Loss> {
    const python = await this.starting;
    if (this.loss) return this.loss;
    if (this.hasBegun) python?.send({ type: "answer", value: true }, request);
    else python?.call(Call.ServeGames, this.spec, {}, request);
    // The time that Python takes to start is not the program's.
    if (this.hasBegun) this.listen();
    this.hasBegun = true;
    return new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  end(reason = t("Stopped"), isProgramsFault = false): void {
    clearTimeout(this.silence);
    this.loss ??= { reason, isProgramsFault };
    this.settle(this.loss);
    this.starting.then((python) => python?.end());
  }

  private listen(): void {
    clearTimeout(this.silence);
    const reason = t("The time was up after {seconds} seconds.", { seconds: LONGEST_SILENCE });
    this.silence = setTimeout(() => this.end(reason), 1000 * LONGEST_SILENCE);
  }

  private hear(message: FromWorker): void {
    if (message.type === "alive") this.listen();
    else if (message.type === "broken") {
      const { place, reason } = message;
      const what = reason.trim().split("\n").at(-1) ?? "";
      this.end(place ? t("{name}, line {line}: {what}", { ...place, what }) : what, true);
    } else if (message.type === "ask" && message.question === "reply") {
      clearTimeout(this.silence);
      this.settle(message.parts[0] ?? new Uint8Array());
    }
  }
}
