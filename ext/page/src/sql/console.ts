// The SQL tab: runs scripts, and says what became of them.
import { Connection } from "../database/connection";
import type { Outcome } from "../database/protocol";
import { byId, counted, isRepeat, listed, onClick, say, sentence, setEnabled } from "../dom";
import { Editor } from "./examples";
import { FileCard } from "./files";
import { describe, render } from "./results";

/** The first words of the status: the error and its place, or else the last result. */
function headlineOf({ tables, error, place, changedRows, keptRows }: Outcome): string {
  const last = tables.at(-1);
  const changed = changedRows === undefined ? "" : `${counted(changedRows, "row")} changed.`;
  if (!error) return `${last ? describe(last) : "Done."} ${changed}`;
  if (!place) return sentence(error);
  const before = place.ranBefore
    ? `${counted(place.ranBefore, "statement")} before it ran, and none after it.`
    : `${keptRows ? "No other statement ran" : "Nothing ran before or after it"}.`;
  const kept = keptRows
    ? `It kept its change to ${counted(keptRows, "row")} before the error. `
    : "";
  return `Line ${place.line}: ${sentence(error)} ${kept}${before} ${changed}`;
}

function statusOf(outcome: Outcome, wasInterrupted: boolean): string {
  const remarks = [
    outcome.error === "no such table: puzzles" && "“Open the demo” brings back the table puzzles.",
    outcome.dropped && `Only the last ${outcome.tables.length} results are shown.`,
    outcome.rolledBack === "all" && "The open transaction was rolled back.",
    outcome.rolledBack === "part" && "Some changes were rolled back to a savepoint.",
    outcome.inTransaction && "A transaction is open.",
    outcome.hasAttached && "An attached database is in memory only: Stop and Save do not keep it.",
    wasInterrupted &&
      "All that was committed is kept. Temporary tables, attached databases, PRAGMA settings and an open transaction are gone.",
  ];
  return [headlineOf(outcome).trim(), ...remarks.filter(Boolean)].join(" ");
}

export function startConsole(): void {
  const db = new Connection();
  const status = byId("sql-status");
  const editor = new Editor(run);
  const files = new FileCard(db, () => {
    editor.suit(files.isDemo);
    if (files.isRunning) return;
    byId("results").replaceChildren();
    say(status, "");
  });

  function setRunning(isRunning: boolean): void {
    files.isRunning = isRunning;
    // An example would put its SQL above the result of what is running.
    for (const button of document.querySelectorAll<HTMLElement>(
      "#run, #open, #open-demo, #examples button",
    )) {
      setEnabled(button, !isRunning);
    }
  }

  async function run(): Promise<void> {
    if (files.isRunning) return;
    const script = editor.box.value;
    setRunning(true);
    say(status, "Running…");
    await files.opening;
    setEnabled(byId("stop"), true); // only now, so that it cannot cut the opening short
    let shownLine: number | undefined;
    const ticker = setInterval(() => {
      if (db.line && db.line !== shownLine) say(status, `Running line ${db.line}…`);
      shownLine = db.line;
    }, 300);
    const outcome = await db.run(script);
    const words = statusOf(outcome, db.wasInterrupted);
    clearInterval(ticker);
    setEnabled(byId("stop"), false);
    await files.refresh(outcome);
    setRunning(false);
    byId("results").replaceChildren(...outcome.tables.map(render));
    say(status, words, outcome.error ? "bad" : "plain");
    byId("outcome").scrollIntoView({ block: "nearest" });
  }

  setRunning(false);
  setEnabled(byId("stop"), false);
  onClick("run", (event) => isRepeat(event) || run());
  onClick("stop", () => {
    const { fleeting } = files;
    if (fleeting.length === 0 || confirm(`Stop also drops ${listed(fleeting)}. Stop all the same?`))
      db.stop();
  });
  editor.box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) void run();
  });
}
