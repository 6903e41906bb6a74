// The SQL tab's card for the database: its name and tables, Open and Save, and what would be lost.
import { type Connection, Stopped } from "../database/connection";
import { MAX_FILE_MB, type Outcome } from "../database/protocol";
import { askBeforeLeaving, byId, download, listed, messageOf, onClick, quoted, say } from "../dom";
import { DEMO } from "./examples";
import { databaseAmong, readUpload } from "./upload";

const DEMO_NAME = "puzzles.db";
const TABLES_SHOWN = 50;
const TABLES = `SELECT name FROM main.sqlite_schema
  WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'`;
const TEMPORARY = "SELECT min(type) FROM temp.sqlite_schema WHERE type <> 'index'";

function uncheckedAs(obstacle: string): string {
  const [, kind, name] = /^(?:no such|unknown) ([a-z ]+): (.*)/.exec(obstacle) ?? [];
  const lack = `this page lacks the ${kind} ${name}, so a statement that needs it will fail`;
  return ` SQLite's quick check could not run: ${kind ? lack : obstacle}.`;
}

export class FileCard {
  isDemo = true;
  /** A script that is running may hold anything. */
  isRunning = false;
  /** Settles once no file is being opened. A script waits for that, or it would go to the old file. */
  opening: Promise<void>;
  /** What lives in the worker alone, in words. Neither Stop nor Save keeps it. */
  fleeting: string[] = [];

  private name = DEMO_NAME;
  /** The -wal and -journal files that may lie beside the original. */
  private logs: string[] = [];
  private isChanged = false;
  private readonly note = byId("file-note");

  constructor(
    private readonly db: Connection,
    private readonly onOpened: () => void,
  ) {
    byId("max-size").textContent = `${MAX_FILE_MB} MB`;
    const chooser = byId<HTMLInputElement>("chooser");
    chooser.addEventListener("change", () => {
      const files = Array.from(chooser.files ?? []);
      chooser.value = ""; // so that the same file can be chosen again
      if (files.length > 0) this.inTurn(databaseAmong(files).name, () => this.open(files));
    });
    onClick("open", () => chooser.click());
    onClick("open-demo", () => this.inTurn("The demo", () => this.openDemo()));
    onClick("save", () => this.opening.then(() => this.save()));
    askBeforeLeaving(() => this.isRunning || this.unsaved.length > 0);
    db.onCommit = () => {
      if (this.isChanged) return;
      say(this.note, "");
      this.setChanged(true);
    };
    this.opening = this.fillDemo().catch((error) => say(this.note, `${messageOf(error)}.`, "bad"));
  }

  /** Takes stock after a script. After Stop, this is also what opens the database again. */
  async refresh({ inTransaction, hasAttached }: Partial<Outcome> = {}): Promise<void> {
    this.fleeting = [];
    if (inTransaction) this.fleeting.push("an open transaction");
    if (hasAttached) this.fleeting.push("an attached database");
    try {
      const temporary = await this.db.value(TEMPORARY);
      if (temporary) this.fleeting.push(`a temporary ${temporary}`);
      const names = (await this.db.rows<{ name: string }>(TABLES)).map(({ name }) => name);
      const more = names.splice(TABLES_SHOWN).length;
      if (more) names.push(`and ${more.toLocaleString("en")} more, which sqlite_schema lists`);
      byId("tables").textContent = names.join(", ") || "none";
    } catch (error) {
      if (error instanceof Stopped) return; // the script that was stopped asks again
      const kept = "Its last commit is kept, and Save gives it.";
      say(this.note, `${this.name} cannot be read: ${messageOf(error)}. ${kept}`, "bad");
    }
  }

  private get unsaved(): string[] {
    return [...(this.isChanged ? ["changes that are not saved"] : []), ...this.fleeting];
  }

  private setChanged(isChanged: boolean): void {
    this.isChanged = isChanged;
    byId("database").textContent = `${this.name}${isChanged ? " (not saved)" : ""}`;
  }

  private save(): void {
    const started = download(this.name, "application/vnd.sqlite3", this.db.file());
    this.setChanged(false);
    const lacks = this.fleeting.length > 0 ? ` It leaves out ${listed(this.fleeting)}.` : "";
    const advice = this.logs.map(
      (log) =>
        ` Before you put it in the place of the old ${this.name}, close any program that uses that, and delete ${log}. Otherwise SQLite plays it into the new file, and corrupts that.`,
    );
    say(this.note, `${started}${lacks}${advice.join("")}`);
  }

  private inTurn(subject: string, open: () => Promise<void>): void {
    this.opening = this.opening.then(open).catch((error) => {
      const kept = `${this.name} is still open.`;
      say(this.note, `${subject} was not opened: ${messageOf(error)}. ${kept}`, "bad");
    });
  }

  private askToDrop(): void {
    const { unsaved } = this;
    if (unsaved.length > 0 && !confirm(`${this.name} has ${listed(unsaved)}. Drop all that?`)) {
      throw new Error("you kept your changes");
    }
  }

  private async open(files: File[]): Promise<void> {
    const { name, bytes, log } = await readUpload(files);
    this.askToDrop();
    let isDamaged = false;
    const obstacle = await this.db.open(bytes, (fault) => {
      isDamaged = true;
      const found = `it fails SQLite's quick check, with ${quoted(fault)}`;
      const advice = `If ${name}-journal is there, choose both files together`;
      if (!confirm(`${name} may be damaged: ${found}. ${advice}. Open it all the same?`))
        throw new Error(`${found}. ${advice}`);
    });
    const logs = files
      .map((file) => file.name)
      .filter((each) => /^-(wal|journal)$/.test(each.slice(name.length)));
    await this.becomes(name, false, log ? [name + log.ending] : logs);
    const how = log ? `, ${log.wasRead ? "with" : "without"} its ${log.ending} file` : "";
    const warning = isDamaged ? " It fails SQLite's quick check, so do not trust its rows." : "";
    const unchecked = obstacle ? uncheckedAs(obstacle) : "";
    const tone = log?.wasRead === false || obstacle ? "plain" : "good";
    say(this.note, `Opened ${name}${how}.${warning}${unchecked}`, isDamaged ? "bad" : tone);
  }

  private async openDemo(): Promise<void> {
    this.askToDrop();
    await this.db.open(new Uint8Array());
    await this.fillDemo();
    say(this.note, "Opened the demo.", "good");
  }

  private async fillDemo(): Promise<void> {
    await this.db.rows(DEMO);
    await this.becomes(DEMO_NAME, true);
  }

  private async becomes(name: string, isDemo: boolean, logs: string[] = []): Promise<void> {
    [this.name, this.isDemo, this.logs] = [name, isDemo, logs];
    this.setChanged(false);
    this.onOpened();
    await this.refresh();
  }
}
