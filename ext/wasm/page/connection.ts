// A database in a worker, as the page sees it.
import type { Bytes, Outcome, Reply, Request } from "./protocol";

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class Connection {
  /** The database as of its last commit. */
  file: Bytes | undefined;
  onCommit = (): void => {};

  private worker = this.startWorker();
  /** One for each request that has no reply yet, oldest first. */
  private waiting: ((outcome: Outcome) => void)[] = [];

  /** A script from the console. */
  run(sql: string): Promise<Outcome> {
    return this.send({ kind: "run", sql, parameters: [], forConsole: true });
  }

  /** The rows of one of the page's own queries, by column name. It throws SQLite's message. */
  async rows<Row>(sql: string, ...parameters: string[]): Promise<Row[]> {
    const { tables, error } = await this.send({ kind: "run", sql, parameters, forConsole: false });
    if (error) throw new Error(error);
    return tables[0].rows.map(
      (row) =>
        Object.fromEntries(
          row.map((value, column) => [
            tables[0].columns[column],
            value.type === "null" ? null : value.text,
          ]),
        ) as Row,
    );
  }

  /** If that fails, the database in use stays. */
  async open(file: Bytes): Promise<Outcome> {
    const outcome = await this.send({ kind: "open", file });
    if (!outcome.error) this.file = file;
    return outcome;
  }

  /**
   * Ends whatever is running with this error, and goes back to the last commit. A page opened from
   * disk can share no memory with a worker, so it has no gentler way to interrupt one.
   */
  restart(error: string): void {
    this.worker.terminate();
    this.worker = this.startWorker();
    this.failAll(error);
    if (this.file) void this.send({ kind: "open", file: this.file });
  }

  private failAll(error: string): void {
    for (const resolve of this.waiting.splice(0)) {
      resolve({ tables: [], dropped: 0, error, inTransaction: false });
    }
  }

  private send(request: Request): Promise<Outcome> {
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "committed") {
        this.file = reply.file;
        this.onCommit();
      } else if (reply.kind === "done") {
        this.waiting.shift()?.(reply.outcome);
      } else {
        this.restart(`SQLite could not go on (${reply.cause}).`);
      }
    };
    worker.onerror = () => this.failAll("This browser cannot run SQLite. Try a newer one.");
    return worker;
  }
}
