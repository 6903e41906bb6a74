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
import { Kept } from "../kept";
import { AnswerDialog } from "./answer";
import { ColumnChooser } from "./chooser";
import { downloadCsv, textOf } from "./csv";
import { doubtAboutRoutes } from "./fit";
import { Grader } from "./grader";
import { HandMarks, type Owner } from "./hand";
import { Markbook } from "./markbook";
import { MarksView } from "./marks";
import { pupilsOf } from "./pupils";
import type { PuzzleSet } from "./set";
import { AnswerTable, type Given } from "./table";
import { isEmpty, type Typed, TypingDialog } from "./typing";

/** All that a teacher has given and decided. It belongs to one set, and none of it carries over to another. */
interface Work {
  /** The set's puzzles as text. Until there is a set, a table can wait for one. */
  set?: string;
  table?: Given;
  typed: Typed;
  owners: Owner[];
  /** Whether the answers are to be marked though they seem to be for another set. */
  isSure?: boolean;
  /** Whether anything has changed since the marks were last downloaded. */
  isUnsaved?: boolean;
}

function noWork(set?: string): Work {
  return { set, typed: { pupils: [], lastSerial: 0 }, owners: [] };
}

export class Marking {
  private readonly kept = new Kept<Work>("the answers and your marks");
  private readonly keptPaste = new Kept<string>("the pasted cells");
  private work = this.kept.read() ?? noWork();
  private set: PuzzleSet | undefined;
  private table: AnswerTable | undefined;
  private book: Markbook | undefined;
  private startedGrader: Grader | undefined;
  /** Counts the runs of marking, so that a late one does not replace its successor. */
  private run = 0;
  private readonly note = byId("marking-note");
  private readonly chooser = new ColumnChooser((given) =>
    this.take("The table", () => new AnswerTable(given, this.puzzles)),
  );
  private readonly typing = new TypingDialog(
    () => this.keep({ isUnsaved: true }),
    () => this.mark(),
  );
  private readonly view = new MarksView(
    new AnswerDialog(
      (book, answer) => this.grader.pictureOf(book.puzzles, answer),
      () => this.showMarks({ isUnsaved: true }),
    ),
    (pupil) => this.typing.edit(this.work.typed, this.puzzles, pupil),
  );

  constructor() {
    this.wireAnswers();
    this.wireMarks();
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), false);
    askBeforeLeaving(() => this.loss !== undefined);
  }

  /** What another set would cost, if anything. */
  get loss(): string | undefined {
    return this.work.set && this.work.isUnsaved ? "The marks are not downloaded yet." : undefined;
  }

  /** Answers to another set are put away: against these rivers, they would get wrong marks. */
  use(set: PuzzleSet): void {
    const rivers = JSON.stringify(set.puzzles);
    if (this.work.set !== undefined && this.work.set !== rivers) this.work = noWork();
    [this.set, this.table, this.book] = [set, undefined, undefined];
    byId("marking-set").textContent =
      `The set is “${set.name}”, with ${counted(set.puzzles.length, "puzzle")}.`;
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), true);
    try {
      this.table = this.work.table && new AnswerTable(this.work.table, this.puzzles);
      this.keep({ set: rivers });
      void this.mark();
    } catch (error) {
      this.keep({ set: rivers, table: undefined });
      this.complain("The table of answers", error);
    }
  }

  private get grader(): Grader {
    this.startedGrader ??= new Grader();
    return this.startedGrader;
  }

  private get puzzles() {
    return this.set?.puzzles ?? [];
  }

  private wireAnswers(): void {
    const pasted = byId<HTMLTextAreaElement>("answers");
    pasted.value = this.keptPaste.read() ?? "";
    pasted.addEventListener("input", () => this.keptPaste.write(pasted.value));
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
    onClick("drop-table", () => this.take("The table", () => undefined));
    onClick("clear-answers", () => {
      if (this.loss && !confirm(`${this.loss} Clear them all the same?`)) return;
      [this.work, this.table, pasted.value] = [noWork(this.work.set), undefined, ""];
      this.keptPaste.write("");
      this.keep({});
      return this.mark();
    });
  }

  private wireMarks(): void {
    onClick("mark-anyway", () => {
      this.keep({ isSure: true });
      return this.mark();
    });
    onClick("forget-lost", () => {
      this.book?.byHand.forgetLost();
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
      this.take(source, () => {
        const table = this.table?.replacedBy(text) ?? new AnswerTable({ text }, this.puzzles);
        this.work.isSure = false;
        return table;
      });
    } else {
      this.keep({ table: { text }, isUnsaved: true });
      say(this.note, "Now press Open a set, and choose the CSV of the puzzles.", "bad");
    }
  }

  private take(source: string, read: () => AnswerTable | undefined): void {
    try {
      this.table = read();
    } catch (error) {
      this.chooser.show(this.table);
      this.complain(source, error);
      return;
    }
    this.keep({ table: this.table?.given, isUnsaved: true });
    void this.mark();
  }

  private async mark(): Promise<void> {
    const run = ++this.run;
    const { puzzles, table, work } = this;
    const typed = work.typed.pupils.filter((pupil) => !isEmpty(pupil));
    this.book = undefined;
    this.view.show(undefined);
    this.chooser.show(table);
    byId("mark-anyway").hidden = true;
    if (!table && typed.length === 0) {
      this.keep({ isUnsaved: false });
      return say(this.note, "");
    }
    if (table?.doubt && !work.isSure) return this.refuse(table.doubt);
    if (table?.question) {
      this.chooser.open();
      return say(this.note, `${table.question} Choose below.`, "bad");
    }
    try {
      say(this.note, "Marking…");
      const pupils = await pupilsOf(puzzles, table, typed, this.grader);
      if (run !== this.run) return;
      const answers = pupils
        .flatMap(({ attempts }) => attempts.flat())
        .filter(({ origin }) => origin);
      const doubt = !work.isSure && doubtAboutRoutes(puzzles, answers);
      if (doubt) return this.refuse(doubt);
      await this.grader.mark(puzzles, answers, (done) => {
        if (run === this.run)
          say(this.note, `Marking: ${done} of ${counted(answers.length, "answer")}…`);
        return run === this.run;
      });
      if (run !== this.run) return;
      this.book = new Markbook(puzzles, pupils, new HandMarks(work.owners, pupils));
      this.showMarks({});
    } catch (error) {
      if (run === this.run) say(this.note, `Nothing was marked: ${messageOf(error)}.`, "bad");
    }
  }

  private refuse(doubt: string): void {
    byId("mark-anyway").hidden = false;
    say(this.note, `${doubt}. There are no totals. Open the set that the class was given.`, "bad");
  }

  private showMarks(change: Partial<Work>): void {
    const { book } = this;
    if (!book) return;
    this.keep({ ...change, owners: book.byHand.owners });
    this.view.show(book);
    const waiting = book.waiting.length;
    const hasRemarks = book.remarks.length + book.byHand.lost.length > 0;
    const words = [
      `Marked ${counted(book.pupils.length, "pupil")}.`,
      `${waiting || "None"} left to mark by hand.`,
      ...(hasRemarks ? ["Read the remarks below."] : []),
    ];
    say(this.note, words.join(" "), waiting || hasRemarks ? "plain" : "good");
  }
}
