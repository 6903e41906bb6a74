// The Sheets card: makes or opens a set, prints it and its key, and hands it on for marking.
import { Connection } from "../connection";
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
import { pagesOf, putOnPaper } from "../paper";
import { downloadCsv, textOf } from "./csv";
import type { Marking } from "./marking";
import { makeSet, type PuzzleSet, readSet } from "./set";

export function startSheets(marking: Marking): void {
  const note = byId("sheets-note");
  const typedIn = (id: string) => byId<HTMLInputElement>(id).value.trim();
  let set: PuzzleSet | undefined;
  /** The sheets and the key, or why they cannot be printed. */
  let pages: HTMLElement[] | string = [];
  let [isSaved, isPrinted] = [true, false];
  /** It belongs to the set that is being made, and is stopped if another is asked for. */
  let worker: Connection | undefined;

  function offer(): void {
    for (const id of ["print-sheets", "print-key", "save-sheets"]) {
      setEnabled(byId(id), set !== undefined && !worker);
    }
  }

  async function replaceSet(isNew: boolean, get: (db: Connection) => Promise<PuzzleSet>) {
    const loss =
      isPrinted && !isSaved ? "The set that you printed is" : marking.isUnsaved && "The marks are";
    if (loss && !confirm(`${loss} not downloaded yet. Go on with another set all the same?`))
      return;
    worker?.stop();
    const db = new Connection();
    worker = db;
    offer();
    try {
      say(note, isNew ? "Making the rivers…" : "Reading the set…");
      const next = await get(db);
      if (worker === db) say(note, `Drawing ${counted(next.puzzles.length, "puzzle")}…`);
      const drawn = await Promise.all(
        [false, true].map((isKey) => pagesOf(db, next.puzzles, isKey)),
      ).catch((error) => `This set cannot be printed: ${messageOf(error)}.`);
      if (worker !== db) return;
      [set, pages, isSaved, isPrinted] = [next, drawn, !isNew, false];
      putOnPaper(typeof pages === "string" ? pages : pages[0]);
      marking.use(set);
      const advice = isNew ? " Download the CSV too: you need it to mark on another day." : "";
      say(
        note,
        `${counted(set.puzzles.length, "puzzle")}, from ${set.puzzles[0].name} on.${advice}`,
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

  offer();
  askBeforeLeaving(() => !isSaved);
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
  for (const [part, id] of ["print-sheets", "print-key"].entries()) {
    onClick(id, () => {
      if (typeof pages === "string") return say(note, pages, "bad");
      putOnPaper(pages[part]);
      isPrinted = true;
      print();
    });
  }
  onClick("save-sheets", () => {
    if (!set) return;
    downloadCsv(set.name, [
      ["name", "stones"],
      ...set.puzzles.map(({ name, stones }) => [name, stones]),
    ]);
    isSaved = true;
  });
}
