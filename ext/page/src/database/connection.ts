// A database as the page sees it. It runs in a worker, and outlives that worker.
//
// A page that was opened from disk can share no memory with a worker, so the only way to interrupt
// a query is to end the worker. The page therefore keeps a copy of the file, patched at each commit,
// and starts the next worker from that copy. No SQL ever runs in a worker that failed to open it.
import { FileImage } from "./image";
import type { Bytes, Outcome, Request } from "./protocol";
import { Session } from "./session";

/** Two bytes of a file's header, from this offset on, are 2 in WAL mode and otherwise 1. */
const WAL_FLAGS = 18;

const STOPPED = "Stopped";

/** SQLite's words for a damaged file. Any other error only kept a check from running. */
const DAMAGE =
  /^(database disk image is malformed|malformed database schema|file is not a database)/;

/** What a query throws if Stop ends it. */
export class Stopped extends Error {}

export function isInWalMode(file: Bytes): boolean {
  return file[WAL_FLAGS] === 2;
}

export class Connection {
  onCommit = (): void => {};

  private image = new FileImage();
  private session = this.start(this.image);

  /** Whether the worker is gone, and with it the temporary tables and any open transaction. */
  get wasInterrupted(): boolean {
    return this.session.hasEnded;
  }

  /** The line of the console's script that is running. */
  get line(): number | undefined {
    return this.session.place?.line;
  }

  /** The database as of its last commit. */
  file(): Bytes {
    return this.image.copy();
  }

  /** Runs a script from the console. */
  run(sql: string): Promise<Outcome> {
    return this.send({ kind: "run", sql, parameters: [], forConsole: true });
  }

  /** The last rows of one of the page's own scripts, by column name. It throws SQLite's message. */
  async rows<Row>(sql: string, ...parameters: string[]): Promise<Row[]> {
    const { tables, error } = await this.send({ kind: "run", sql, parameters, forConsole: false });
    if (error) throw error === STOPPED ? new Stopped(error) : new Error(error);
    const { columns, rows } = tables[tables.length - 1];
    return rows.map((row) => {
      const texts = row.map(({ type, text }) => (type === "null" ? null : text));
      return Object.fromEntries(columns.map((name, column) => [name, texts[column]])) as Row;
    });
  }

  /** The first column of such a query's first row. */
  async value(sql: string, ...parameters: string[]): Promise<string | null> {
    const [row] = await this.rows<Record<string, string | null>>(sql, ...parameters);
    return Object.values(row)[0];
  }

  /** The same, for a query that never gives NULL. */
  async text(sql: string, ...parameters: string[]): Promise<string> {
    return (await this.value(sql, ...parameters)) ?? "";
  }

  /**
   * Takes over `file`. If it cannot be read, this throws the cause and the database in use stays.
   * `onDamage` is told what SQLite's quick check has found, if anything, and may throw too.
   * If that check could not run, this returns why.
   */
  async open(file: Bytes, onDamage = (_fault: string): void => {}): Promise<string | undefined> {
    if (isInWalMode(file)) file.set([1, 1], WAL_FLAGS); // a file in memory can have no WAL
    const image = new FileImage(file);
    const session = this.start(image);
    const { error } = await session.opened;
    if (error) throw new Error(error);
    const sql = "PRAGMA quick_check(1)";
    const check = await session.send({ kind: "run", sql, parameters: [], forConsole: false });
    const result = check.error ?? check.tables[0].rows[0][0].text;
    const obstacle = check.error && !DAMAGE.test(check.error) ? check.error : undefined;
    try {
      if (result !== "ok" && !obstacle) onDamage(result);
    } catch (refusal) {
      session.end("The file was not wanted");
      throw refusal;
    }
    this.session.end("Another file was opened");
    this.image = image;
    this.session = session;
    return obstacle;
  }

  stop(): void {
    this.session.end(STOPPED);
  }

  private async send(request: Request): Promise<Outcome> {
    if (this.session.hasEnded) this.session = this.start(this.image);
    const { session } = this;
    const opened = await session.opened;
    return opened.error ? opened : session.send(request);
  }

  private start(image: FileImage): Session & { opened: Promise<Outcome> } {
    const session = new Session((patch) => {
      image.apply(patch);
      this.onCommit();
    });
    const opened = session.send({ kind: "open", file: image.copy() }).then((outcome) => {
      if (outcome.error) session.end(outcome.error);
      return outcome;
    });
    return Object.assign(session, { opened });
  }
}
