// The SQL tab.
import { Connection } from "./connection";
import { byId, download, element, messageOf, onClick, say, setEnabled } from "./dom";
import { EXAMPLES } from "./examples";
import { MAX_FILE_MB } from "./protocol";
import { describe, render } from "./results";

const KEPT = "All that was committed is kept. Temporary tables and an open transaction are gone.";

export async function startConsole(): Promise<void> {
  const db = new Connection();
  const query = byId<HTMLTextAreaElement>("query");
  const chooser = byId<HTMLInputElement>("chooser");
  const status = byId("sql-status");
  const fileNote = byId("file-note");
  let name = "puzzles.db";
  let isChanged = false;
  let inTransaction = false;
  let isRunning = false;

  function setRunning(running: boolean): void {
    isRunning = running;
    for (const id of ["run", "open"]) setEnabled(byId(id), !running);
    setEnabled(byId("stop"), running);
  }

  async function describeDatabase(): Promise<void> {
    byId("database").textContent = `${name}${isChanged ? " (not saved)" : ""}`;
    if (isRunning) return;
    const tables = await db
      .rows<{ name: string }>(
        "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' LIMIT 50",
      )
      .catch(() => []);
    byId("tables").textContent = tables.map((table) => table.name).join(", ") || "none";
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    setRunning(true);
    say(status, "Running…");
    const outcome = await db.run(query.value);
    setRunning(false);
    inTransaction = outcome.inTransaction;
    byId("results").replaceChildren(...outcome.tables.map(render));
    const last = outcome.tables.at(-1);
    const words = [
      outcome.error ?? (last ? describe(last) : "Done."),
      outcome.dropped ? `Only the last ${outcome.tables.length} results are shown.` : "",
      inTransaction ? "A transaction is open." : "",
    ];
    say(status, words.join(" ").trim(), outcome.error ? "bad" : "plain");
    await describeDatabase();
  }

  /** Returns a remark on the file, or throws why it cannot be opened. */
  async function open(file: File): Promise<string> {
    if (file.size > MAX_FILE_MB * 1e6) throw new Error(`it is over the limit of ${MAX_FILE_MB} MB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (new TextDecoder().decode(bytes.subarray(0, 16)) !== "SQLite format 3\0") {
      throw new Error("it is not a SQLite database");
    }
    if (
      (isChanged || inTransaction) &&
      !confirm(`${name} has changes that are not saved. Drop them?`)
    ) {
      throw new Error("you kept your changes");
    }
    const { error } = await db.open(bytes);
    if (error) throw new Error(error);
    name = file.name;
    isChanged = inTransaction = false;
    byId("results").replaceChildren();
    say(status, "");
    return bytes[18] === 2
      ? " It is in WAL mode: if a program still has it open, its latest changes may be missing."
      : "";
  }

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      say(fileNote, `Opened ${file.name}.${await open(file)}`, "good");
    } catch (error) {
      say(
        fileNote,
        `${file.name} was not opened: ${messageOf(error)}. ${name} is still open.`,
        "bad",
      );
    }
    chooser.value = ""; // so that the same file can be chosen again
    await describeDatabase();
  });
  onClick("open", () => chooser.click());
  onClick("save", () => {
    if (!db.file) return;
    download(name, "application/vnd.sqlite3", db.file);
    isChanged = false;
    say(fileNote, `Saved ${name}${inTransaction ? ", without the open transaction" : ""}.`, "good");
    void describeDatabase();
  });
  onClick("run", run);
  onClick("stop", () => db.restart(`Stopped. ${KEPT}`));
  query.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void run();
  });
  addEventListener("beforeunload", (event) => {
    if (isChanged || inTransaction) event.preventDefault();
  });

  for (const [title, sql] of Object.entries(EXAMPLES)) {
    const button = element("button", "small", title);
    button.addEventListener("click", () => {
      query.value = sql;
      void run();
    });
    byId("examples").append(button);
  }
  query.value = EXAMPLES.Solve;
  byId("max-size").textContent = `${MAX_FILE_MB} MB`;

  setRunning(true);
  await db.run(DEMO_PUZZLES);
  db.onCommit = () => {
    isChanged = true;
  };
  setRunning(false);
  await describeDatabase();
}
