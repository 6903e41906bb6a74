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
  sentence,
  setEnabled,
} from "../dom";
import { Kept, keepFields } from "../kept";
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

const STILL_MAKING = "The next set is not ready yet. Print again in a moment.";
const STILL_DRAWING = "The sheets are still being drawn. Print again in a moment.";

export function startSheets(marking: Marking, printer: Printer): void {
  const note = byId("sheets-note");
  const typedIn = (id: string) => byId<HTMLInputElement>(id).value.trim();
  const kept = new Kept<Sheets>("the set");
  let sheets = kept.read();
  /** The sheets and the key, or why they cannot be printed. */
  let pages: HTMLElement[] | string = [];
  /** It belongs to the set that is being made or read, and is stopped if another is asked for. */
  let maker: Connection | undefined;

  function offer(): void {
    for (const id of ["print-sheets", "print-key", "save-sheets"]) {
      setEnabled(byId(id), sheets !== undefined && !maker);
    }
    // A set that is about to be replaced must not be handed out.
    printer.offer("sheets", maker ? STILL_MAKING : typeof pages === "string" ? pages : pages[0]);
  }

  function record(change: Partial<Sheets>): void {
    if (sheets) kept.write(Object.assign(sheets, change));
  }

  function lay(drawn: HTMLElement[] | string): void {
    pages = drawn;
    offer();
  }

  /** The set is open for marking at once. Drawing it takes longer. */
  async function open(next: Sheets, db: Connection): Promise<void> {
    const { puzzles } = next.set;
    sheets = next;
    kept.write(next);
    lay(STILL_DRAWING);
    const drawing = `Drawing ${counted(puzzles.length, "puzzle")}…`;
    say(note, drawing);
    const drawn = await Promise.all(
      [false, true].map((isKey) => pagesOf(db, puzzles, isKey)),
    ).catch((error) => `This set cannot be printed: ${messageOf(error)}.`);
    db.stop();
    if (sheets !== next) return;
    lay(drawn);
    if (![drawing, STILL_DRAWING].includes(note.textContent ?? "")) return; // it has something newer to say
    const advice = next.isSaved ? "" : " Download the CSV too: you need it to mark on another day.";
    say(note, `${counted(puzzles.length, "puzzle")}, from ${puzzles[0].name} on.${advice}`, "good");
  }

  async function replaceSet(isNew: boolean, get: (db: Connection) => Promise<PuzzleSet>) {
    const question =
      "The set that you printed is not downloaded yet. Go on with another all the same?";
    if (sheets?.isPrinted && !sheets.isSaved && !confirm(question)) return;
    maker?.stop();
    const db = new Connection();
    maker = db;
    offer();
    try {
      say(note, isNew ? "Making the rivers…" : "Reading the set…");
      const set = await get(db);
      if (maker !== db) return;
      marking.use(set);
      maker = undefined;
      void open({ set, isSaved: !isNew, isPrinted: false }, db);
    } catch (error) {
      if (maker !== db) return;
      db.stop();
      maker = undefined;
      offer();
      const failure = isNew ? "No sheets were made" : "The set was not opened";
      say(note, sentence(`${failure}: ${messageOf(error)}`), "bad");
    }
  }

  offer();
  keepFields("the form for sheets", [
    ...byId("sheets").querySelectorAll<HTMLInputElement>("input, select"),
  ]);
  if (sheets) {
    marking.use(sheets.set);
    void open(sheets, new Connection());
  }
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
