// One worker, from its start until it is ended or fails. It answers requests in order.
import type { Outcome, Patch, Place, Reply, Request } from "./protocol";

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Session {
  /** Why the session ended, once it has. */
  cause: string | undefined;
  /** The statement of the console that is running. */
  place: Place | undefined;
  /** One for each request that has no reply yet, oldest first. */
  private readonly waiting: ((outcome: Outcome) => void)[] = [];
  private readonly worker = new Worker(workerUrl);

  constructor(onPatch: (patch: Patch) => void) {
    this.worker.onerror = () => this.end("This browser cannot run SQLite. Try a newer one");
    this.worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "crashed") return this.end(`SQLite could not go on (${reply.cause})`);
      if (reply.patch) onPatch(reply.patch);
      this.place = reply.kind === "reached" ? reply.place : undefined;
      if (reply.kind === "done") this.waiting.shift()?.(reply.outcome);
    };
  }

  get hasEnded(): boolean {
    return this.cause !== undefined;
  }

  send(request: Request): Promise<Outcome> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      if (this.cause !== undefined) return this.end(this.cause);
      this.worker.postMessage(request, request.kind === "open" ? [request.file.buffer] : []);
    });
  }

  /** Each request that is still waiting fails with this cause. */
  end(cause: string): void {
    this.cause ??= cause;
    this.worker.onmessage = null;
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) {
      resolve({ tables: [], dropped: 0, error: this.cause, place: this.place });
    }
  }
}
