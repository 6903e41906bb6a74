// The SQL tab's card for the database: its name and tables, Open and Save.
import { type Connection, isInWalMode, Stopped } from "./connection";
import { askBeforeLeaving, byId, download, messageOf, onClick, say } from "./dom";
import { MAX_FILE_MB } from "./protocol";

const TABLES = `SELECT name FROM main.sqlite_schema
  WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' LIMIT 50`;

export class FileCard {
  inTransaction = false;
  /** Settles once no file is being opened. A script waits for that, or it would go to the old file. */
  opening: Promise<void> = Promise.resolve();

  private name = "puzzles.db";
  private isChanged = false;
  private readonly note = byId("file-note");

  constructor(
    private readonly db: Connection,
    private readonly onOpened: () => void,
  ) {
    byId("max-size").textContent = `${MAX_FILE_MB} MB`;
  }

  /** From here on, a commit counts as a change that is not saved. */
  start(): Promise<void> {
    const chooser = byId<HTMLInputElement>("chooser");
    const openChosen = () => {
      const file = chooser.files?.[0];
      chooser.value = ""; // so that the same file can be chosen again
      if (file) this.opening = this.opening.then(() => this.openOrComplain(file));
    };
    chooser.addEventListener("change", openChosen);
    openChosen(); // in case one was chosen while the tab was starting
    onClick("open", () => chooser.click());
    onClick("save", () => this.save());
    askBeforeLeaving(() => this.isChanged || this.inTransaction);
    this.db.onCommit = () => {
      if (this.isChanged) return;
      say(this.note, "");
      this.setChanged(true);
    };
    this.setChanged(false);
    return this.refresh();
  }

  /** Lists the tables. After Stop, this is also what opens the database again. */
  async refresh(): Promise<void> {
    try {
      const tables = await this.db.rows<{ name: string }>(TABLES);
      byId("tables").textContent = tables.map((table) => table.name).join(", ") || "none";
    } catch (error) {
      if (error instanceof Stopped) return; // the script that was stopped asks again
      const kept = "Its last commit is kept, and Save gives it.";
      say(this.note, `${this.name} cannot be read: ${messageOf(error)}. ${kept}`, "bad");
    }
  }

  private setChanged(isChanged: boolean): void {
    this.isChanged = isChanged;
    byId("database").textContent = `${this.name}${isChanged ? " (not saved)" : ""}`;
  }

  private save(): void {
    download(this.name, "application/vnd.sqlite3", this.db.file());
    this.setChanged(false);
    const lacks = this.inTransaction ? ", without the open transaction" : "";
    say(this.note, `Saved ${this.name}${lacks}.`, "good");
  }

  private async openOrComplain(file: File): Promise<void> {
    try {
      say(this.note, `Opened ${file.name}.${await this.open(file)}`, "good");
      await this.refresh();
    } catch (error) {
      const kept = `${this.name} is still open.`;
      say(this.note, `${file.name} was not opened: ${messageOf(error)}. ${kept}`, "bad");
    }
  }

  /** Returns a remark on the file, or throws why it cannot be opened. */
  private async open(file: File): Promise<string> {
    if (file.size > MAX_FILE_MB * 1e6) throw new Error(`it is over the limit of ${MAX_FILE_MB} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (new TextDecoder().decode(bytes.subarray(0, 16)) !== "SQLite format 3\0") {
      throw new Error("it is not a SQLite database");
    }
    const wouldLoseWork = this.isChanged || this.inTransaction;
    if (wouldLoseWork && !confirm(`${this.name} has changes that are not saved. Drop them?`)) {
      throw new Error("you kept your changes");
    }
    const remark = isInWalMode(bytes)
      ? " It is in WAL mode: if a program still has it open, its latest changes may be missing."
      : "";
    await this.db.open(bytes);
    this.name = file.name;
    this.inTransaction = false;
    this.setChanged(false);
    this.onOpened();
    return remark;
  }
}
