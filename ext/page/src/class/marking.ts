// The card for marking: takes a class's answers, has them marked, and keeps the teacher's work.
import {
  askBeforeLeaving,
  byId,
  counted,
  messageOf,
  onClick,
  onFile,
  onSubmit,
  say,
  setEnabled,
} from "../dom";
import { Kept, keepFields } from "../kept";
import { AnswerDialog } from "./answer";
import { ColumnChooser } from "./chooser";
import { questionAbout } from "./columns";
import { downloadCsv, textOf } from "./csv";
import { Grader } from "./grader";
import { type HandMarks, lostKeys } from "./hand";
import { Markbook } from "./markbook";
import { MarksView } from "./marks";
import { pupilsOf } from "./pupils";
import type { PuzzleSet } from "./set";
import { AnswerTable, type Choices, type Given } from "./table";
import { isEmpty, type Typed, TypingDialog } from "./typing";

/** All that a teacher has given and decided for one set. */
interface Work {
  /** The set's puzzles as text. Until there is a set, a table can wait for one. */
  set?: string;
  table?: Given;
  typed: Typed;
  choices: Choices;
  byHand: HandMarks;
  /** The doubts that the teacher has waived, about a row or about the whole table. */
  accepted: string[];
  /** Whether anything has changed since the marks were last downloaded. */
  isUnsaved: boolean;
}

const KEEP_ANSWERS =
  "Keep the answers, and mark them against the new set? Cancel clears them. Your marks by hand are cleared either way.";

function newWork(kept?: Partial<Work>): Work {
  return {
    typed: { pupils: [], lastSerial: 0 },
    choices: {},
    byHand: {},
    accepted: [],
    isUnsaved: false,
    ...kept,
  };
}

export class Marking {
  private readonly kept = new Kept<Work>("the answers and your marks");
  private work = newWork(this.kept.read());
  private set: PuzzleSet | undefined;
  private table: AnswerTable | undefined;
  private book: Markbook | undefined;
  private readonly grader = new Grader();
  /** Counts the runs of marking, so that a late one does not replace its successor. */
  private run = 0;
  private readonly note = byId("marking-note");
  private readonly chooser = new ColumnChooser(
    ({ code, given }, roles) => {
      this.work.choices[code] = roles;
      this.take("The table", given);
    },
    (given) => this.take("The table", given),
  );
  private readonly typing = new TypingDialog(
    () => this.keep({ isUnsaved: true }),
    () => this.mark(),
  );
  private readonly view = new MarksView(
    new AnswerDialog(this.grader, () => this.showMarks({ isUnsaved: true })),
    (pupil) => this.typing.edit(this.work.typed, this.puzzles, pupil),
    (keys) => this.accept(keys),
  );

  constructor() {
    this.wireAnswers();
    this.wireMarks();
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), false);
    askBeforeLeaving(() => this.work.isUnsaved);
  }

  /** It throws if the teacher will neither carry the answers over to another set nor clear them. */
  use(set: PuzzleSet): void {
    const rivers = JSON.stringify(set.puzzles);
    if (this.work.set !== undefined && this.work.set !== rivers) {
      const { table, typed } = this.work;
      const keeps = (table || !typed.pupils.every(isEmpty)) && confirm(KEEP_ANSWERS);
      if (!keeps && !this.mayClear()) throw new Error("you kept the answers and their set");
      this.work = newWork(keeps ? { table, typed, isUnsaved: true } : {});
    }
    [this.set, this.table, this.book] = [set, undefined, undefined];
    byId("marking-set").textContent =
      `The set is “${set.name}”, with ${counted(set.puzzles.length, "puzzle")}.`;
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), true);
    this.keep({ set: rivers });
    this.view.show(undefined);
    this.take("The table", this.work.table, this.work.isUnsaved);
  }

  private mayClear(): boolean {
    return !this.work.isUnsaved || confirm("The marks are not downloaded yet. Clear all the same?");
  }

  private get puzzles() {
    return this.set?.puzzles ?? [];
  }

  private wireAnswers(): void {
    const pasted = byId<HTMLTextAreaElement>("answers");
    const keepPasted = keepFields("the pasted cells", [pasted]);
    onSubmit("mark-pasted", () => this.takeText("What you pasted", pasted.value));
    onFile("open-answers", (file) =>
      textOf(file, "Open it in your spreadsheet, copy its cells, and paste them here instead").then(
        (text) => this.takeText(file.name, text),
        (error) => this.complain(file.name, error),
      ),
    );
    onClick("save-blank", () => {
      const headings = ["pupil", ...this.puzzles.map(({ name }) => name)];
      say(byId("download-note"), downloadCsv(`${this.set?.name} answers`, [headings]));
    });
    onClick("add-pupil", () => this.typing.add(this.work.typed, this.puzzles));
    onClick("drop-table", () => this.take("The table", undefined));
    onClick("clear-answers", () => {
      if (!this.mayClear()) return;
      const { set, choices } = this.work;
      [this.work, this.table, pasted.value] = [newWork({ set, choices }), undefined, ""];
      keepPasted();
      return this.mark();
    });
  }

  private wireMarks(): void {
    onClick("mark-anyway", () => this.accept([this.table?.doubt ?? ""]));
    onClick("forget-lost", () => {
      const { byHand } = this.work;
      for (const key of lostKeys(byHand, this.book?.pupils ?? [])) delete byHand[key];
      this.showMarks({});
    });
    onClick("save-marks", () => {
      if (!this.book) return;
      say(byId("download-note"), downloadCsv(`${this.set?.name} marks`, this.book.table));
      this.keep({ isUnsaved: false });
    });
  }

  private keep(change: Partial<Work>): void {
    if (change.isUnsaved) say(byId("download-note"), "");
    this.kept.write(Object.assign(this.work, change));
  }

  private complain(source: string, error: unknown): void {
    const kept = this.book ? " The marks below are still the earlier ones." : "";
    say(this.note, `${source} was not marked: ${messageOf(error)}.${kept}`, "bad");
  }

  private takeText(source: string, text: string): void {
    if (this.set) {
      this.take(source, { text });
    } else {
      this.keep({ table: { text }, isUnsaved: true });
      say(this.note, "Now press Open a set, and choose the CSV of the puzzles.", "bad");
    }
  }

  /** If the table cannot be read, the earlier one stays. */
  private take(source: string, table: Given | undefined, isUnsaved = true): void {
    try {
      this.table = table && new AnswerTable(table, this.puzzles, this.work.choices);
      void this.mark({ table, isUnsaved });
    } catch (error) {
      this.chooser.show(this.table);
      this.complain(source, error);
    }
  }

  private accept(doubts: string[]): void {
    void this.mark({ accepted: [...this.work.accepted, ...doubts], isUnsaved: true });
  }

  private openDoubt(): string | undefined {
    const doubt = this.table?.doubt;
    return doubt && !this.work.accepted.includes(doubt) ? doubt : undefined;
  }

  /** Why the table gets no marks yet, if so. The typed pupils are marked all the same. */
  private obstacle(): string | undefined {
    const doubt = this.openDoubt();
    if (doubt) return `${doubt}. It gets no totals. Open the set that the class was given.`;
    return this.table && questionAbout(this.table.roles);
  }

  private async mark(change: Partial<Work> = {}): Promise<void> {
    this.keep(change);
    const run = ++this.run;
    const { puzzles, work, grader } = this;
    const obstacle = this.obstacle();
    const table = obstacle ? undefined : this.table;
    const typed = work.typed.pupils.filter((pupil) => !isEmpty(pupil));
    this.book = undefined;
    this.view.show(undefined);
    this.chooser.show(this.table);
    byId("mark-anyway").hidden = !this.openDoubt();
    if (!table && typed.length === 0) {
      if (!this.table) this.keep({ isUnsaved: false });
      return say(this.note, obstacle ?? "", obstacle ? "bad" : "plain");
    }
    try {
      say(this.note, "Marking…");
      const pupils = await pupilsOf(puzzles, table, typed, new Set(work.accepted), grader);
      const answers = pupils
        .flatMap(({ attempts }) => attempts.flat())
        .filter(({ origin }) => origin);
      await grader.mark(puzzles, answers, (done) => {
        if (run === this.run)
          say(this.note, `Marking: ${done} of ${counted(answers.length, "answer")}…`);
        return run === this.run;
      });
      if (run !== this.run) return;
      this.book = new Markbook(puzzles, pupils, work.byHand);
      this.showMarks({});
    } catch (error) {
      if (run === this.run) say(this.note, `Nothing was marked: ${messageOf(error)}.`, "bad");
    }
  }

  private showMarks(change: Partial<Work>): void {
    const { book } = this;
    if (!book) return;
    this.keep(change);
    this.view.show(book);
    const waiting = book.waiting.length;
    const marked = book.pupils.filter(({ attempts }) => attempts.length > 0).length;
    const hasRemarks = book.remarks.length > 0 || !byId("held").hidden || !byId("lost").hidden;
    const words = [
      `Marked ${counted(marked, "pupil")}.`,
      `${waiting || "None"} left to mark by hand.`,
      ...(hasRemarks ? ["Read the remarks below."] : []),
    ];
    const obstacle = this.obstacle();
    if (obstacle) say(this.note, obstacle, "bad");
    else say(this.note, words.join(" "), waiting || hasRemarks ? "plain" : "good");
  }
}
