// The SQL tab: runs scripts, and says what became of them.
import { Connection } from "./connection";
import { byId, counted, isRepeat, onClick, say, setEnabled } from "./dom";
import { offerExamples } from "./examples";
import { FileCard } from "./files";
import type { Outcome } from "./protocol";
import { describe, render } from "./results";

/** The first words of the status: the error and its place, or else the last result. */
function headlineOf({ tables, error, place, changedRows, keptRows }: Outcome): string {
  const last = tables.at(-1);
  const changed = changedRows === undefined ? "" : `${counted(changedRows, "row")} changed.`;
  if (!error) return `${last ? describe(last) : "Done."} ${changed}`;
  if (!place) return `${error}.`;
  const before = place.ranBefore
    ? `${counted(place.ranBefore, "statement")} before it ran, and none after it.`
    : `${keptRows ? "No other statement ran" : "Nothing ran before or after it"}.`;
  const kept = keptRows
    ? `It kept its change to ${counted(keptRows, "row")} before the error. `
    : "";
  return `Line ${place.line}: ${error}. ${kept}${before} ${changed}`;
}

function statusOf(outcome: Outcome, wasInterrupted: boolean): string {
  const remarks = [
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
  const query = byId<HTMLTextAreaElement>("query");
  const status = byId("sql-status");
  const files = new FileCard(db, () => {
    byId("results").replaceChildren();
    say(status, "");
  });
  // Stop stays off until a script of the user's runs, so it cannot cut this short.
  const started = db.run(DEMO_PUZZLES).then(({ error }) => {
    if (error) say(status, `${error}.`, "bad");
    return files.start();
  });
  let isRunning = false;

  function setRunning(running: boolean): void {
    isRunning = running;
    // An example would put its SQL above the result of what is running.
    for (const button of document.querySelectorAll<HTMLElement>("#run, #open, #examples button")) {
      setEnabled(button, !running);
    }
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    const script = query.value;
    setRunning(true);
    say(status, "Running…");
    await started;
    await files.opening;
    setEnabled(byId("stop"), true);
    let shownLine: number | undefined;
    const ticker = setInterval(() => {
      if (db.line && db.line !== shownLine) say(status, `Running line ${db.line}…`);
      shownLine = db.line;
    }, 300);
    const outcome = await db.run(script);
    clearInterval(ticker);
    setEnabled(byId("stop"), false);
    setRunning(false);
    byId("results").replaceChildren(...outcome.tables.map(render));
    say(status, statusOf(outcome, db.wasInterrupted), outcome.error ? "bad" : "plain");
    byId("outcome").scrollIntoView({ block: "nearest" });
    files.inTransaction = outcome.inTransaction ?? false;
    await files.refresh();
  }

  setRunning(false);
  setEnabled(byId("stop"), false);
  onClick("run", (event) => isRepeat(event) || run());
  onClick("stop", () => db.stop());
  query.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) void run();
  });
  offerExamples(query, run);
}
