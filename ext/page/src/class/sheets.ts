// The Sheets card: makes or opens a set, prints it and its key, and hands it on for marking.
import { Connection } from "../database/connection";
import {
  askBeforeLeaving,
  byId,
  counted,
  messageOf,
  numberIn,
  onClick,
  onFile,
  onSubmit,
  say,
  setEnabled,
} from "../dom";
import { Kept } from "../kept";
import { pagesOf } from "../print/paper";
import type { Printer } from "../print/printer";
import { downloadCsv, textOf } from "./csv";
import type { Marking } from "./marking";
import { makeSet, type PuzzleSet, readSet } from "./set";

interface Sheets {
  set: PuzzleSet;
  isSaved: boolean;
  isPrinted: boolean;
}

export function startSheets(marking: Marking, printer: Printer): void {
  const note = byId("sheets-note");
  const typedIn = (id: string) => byId<HTMLInputElement>(id).value.trim();
  const kept = new Kept<Sheets>("the set");
  let sheets = kept.read();
  /** The sheets and the key, or why they cannot be printed. */
  let pages: HTMLElement[] | string = [];
  /** It belongs to the set that is being made, and is stopped if another is asked for. */
  let worker: Connection | undefined;

  function offer(): void {
    for (const id of ["print-sheets", "print-key", "save-sheets"]) {
      setEnabled(byId(id), sheets !== undefined && !worker);
    }
  }

  function record(change: Partial<Sheets>): void {
    if (sheets) kept.write(Object.assign(sheets, change));
  }

  async function load(isNew: boolean, get: (db: Connection) => Promise<Sheets>): Promise<void> {
    worker?.stop();
    const db = new Connection();
    worker = db;
    offer();
    try {
      say(note, isNew ? "Making the rivers…" : "Reading the set…");
      const next = await get(db);
      const { puzzles } = next.set;
      if (worker === db) say(note, `Drawing ${counted(puzzles.length, "puzzle")}…`);
      const drawn = await Promise.all(
        [false, true].map((isKey) => pagesOf(db, puzzles, isKey)),
      ).catch((error) => `This set cannot be printed: ${messageOf(error)}.`);
      if (worker !== db) return;
      [sheets, pages] = [next, drawn];
      kept.write(sheets);
      printer.offer("sheets", typeof pages === "string" ? pages : pages[0]);
      marking.use(sheets.set);
      const advice = sheets.isSaved
        ? ""
        : " Download the CSV too: you need it to mark on another day.";
      say(
        note,
        `${counted(puzzles.length, "puzzle")}, from ${puzzles[0].name} on.${advice}`,
        "good",
      );
    } catch (error) {
      const failure = isNew ? "No sheets were made" : "The set was not opened";
      if (worker === db) say(note, `${failure}: ${messageOf(error)}.`, "bad");
    } finally {
      db.stop();
      if (worker === db) worker = undefined;
      offer();
    }
  }

  async function replaceSet(isNew: boolean, get: (db: Connection) => Promise<PuzzleSet>) {
    const loss =
      sheets?.isPrinted && !sheets.isSaved
        ? "The set that you printed is not downloaded yet."
        : marking.loss;
    if (loss && !confirm(`${loss} Go on with another set all the same?`)) return;
    await load(isNew, async (db) => ({ set: await get(db), isSaved: !isNew, isPrinted: false }));
  }

  offer();
  const restored = sheets;
  if (restored) void load(false, async () => restored);
  askBeforeLeaving(() => sheets?.isSaved === false);
  onSubmit("sheets", () =>
    replaceSet(true, (db) =>
      makeSet(db, {
        title: typedIn("set-name"),
        count: numberIn("set-count", "puzzles"),
        size: numberIn("set-size", "stones"),
        blockedShare: Number(typedIn("set-kind")),
      }),
    ),
  );
  onFile("open-set", (file) =>
    replaceSet(false, async (db) => {
      const text = await textOf(file, "Save it as CSV UTF-8");
      return readSet(db, file.name.replace(/\.\w+$/, ""), text);
    }),
  );
  printer.onPrint = (printed) => {
    if (Array.isArray(pages) && pages.some((part) => part === printed)) record({ isPrinted: true });
  };
  for (const [part, id] of ["print-sheets", "print-key"].entries()) {
    onClick(id, () =>
      typeof pages === "string" ? say(note, pages, "bad") : printer.print(pages[part]),
    );
  }
  onClick("save-sheets", () => {
    if (!sheets) return;
    const rows = sheets.set.puzzles.map(({ name, stones }) => [name, stones]);
    say(note, downloadCsv(sheets.set.name, [["name", "stones"], ...rows]));
    record({ isSaved: true });
  });
}
