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
import { Decisions, type KeptDecisions } from "./decisions";
import { Grader } from "./grader";
import { Markbook } from "./markbook";
import { MarksView } from "./marks";
import { leaveBlanksToTeacher, pupilsOf } from "./pupils";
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
  decisions: KeptDecisions;
  /** The doubt about the whole table that the teacher has waived. */
  waived?: string;
  /** Whether anything has changed since the marks were last downloaded. */
  isUnsaved: boolean;
}

const KEEP_ANSWERS =
  "Keep the answers, and mark them against the new set? Your ticks and your marks by hand are cleared. To start with no answers, cancel, and press “Clear the answers” first.";

function newWork(kept?: Partial<Work>): Work {
  return {
    typed: { pupils: [], lastSerial: 0 },
    choices: {},
    decisions: { rows: [], shared: {} },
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
    () => this.showMarks({ isUnsaved: true }),
  );

  constructor() {
    this.wireAnswers();
    this.wireMarks();
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), false);
    askBeforeLeaving(() => this.work.isUnsaved);
  }

  /** It throws if the teacher will not carry the answers over to another set. */
  use(set: PuzzleSet): void {
    const rivers = JSON.stringify(set.puzzles);
    if (this.work.set !== undefined && this.work.set !== rivers) {
      const { table, typed } = this.work;
      const hasAnswers = table !== undefined || !typed.pupils.every(isEmpty);
      if (hasAnswers && !confirm(KEEP_ANSWERS))
        throw new Error("you kept the answers and their set");
      this.work = newWork({ table, typed, isUnsaved: hasAnswers });
    }
    [this.set, this.table, this.book] = [set, undefined, undefined];
    byId("marking-set").textContent =
      `The set is “${set.name}”, with ${counted(set.puzzles.length, "puzzle")}.`;
    for (const id of ["save-blank", "add-pupil"]) setEnabled(byId(id), true);
    this.keep({ set: rivers });
    this.view.show(undefined);
    this.take("The table", this.work.table, this.work.isUnsaved);
  }

  private get puzzles() {
    return this.set?.puzzles ?? [];
  }

  private wireAnswers(): void {
    const pasted = byId<HTMLTextAreaElement>("answers");
    const keepPasted = keepFields("the pasted cells", [pasted]);
    const emptyBox = () => {
      pasted.value = "";
      keepPasted();
    };
    // Or the next table would be pasted below this one.
    onSubmit("mark-pasted", () => this.takeText("What you pasted", pasted.value) && emptyBox());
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
      const question = "The marks are not downloaded yet. Clear all the same?";
      if (this.work.isUnsaved && !confirm(question)) return;
      const { set, choices } = this.work;
      [this.work, this.table] = [newWork({ set, choices }), undefined];
      emptyBox();
      return this.mark();
    });
  }

  private wireMarks(): void {
    onClick("mark-anyway", () => this.mark({ waived: this.table?.doubt, isUnsaved: true }));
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

  /** Returns whether the table was taken. */
  private takeText(source: string, text: string): boolean {
    if (this.set) return this.take(source, { text });
    if (text.trim()) this.keep({ table: { text }, isUnsaved: true });
    say(this.note, "Now press Open a set, and choose the CSV of the puzzles.", "bad");
    return true;
  }

  /** If the table cannot be read, the earlier one stays, and this returns false. */
  private take(source: string, table: Given | undefined, isUnsaved = true): boolean {
    try {
      this.table = table && new AnswerTable(table, this.puzzles, this.work.choices);
      void this.mark({ table, isUnsaved });
      return true;
    } catch (error) {
      this.chooser.show(this.table);
      this.complain(source, error);
      return false;
    }
  }

  private openDoubt(): string | undefined {
    const doubt = this.table?.doubt;
    return doubt === this.work.waived ? undefined : doubt;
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
      const pupils = await pupilsOf(puzzles, table, typed, grader);
      const answers = pupils
        .flatMap((pupil) => pupil.answers.flat())
        .filter(({ isMissing }) => !isMissing);
      await grader.mark(puzzles, answers, (done) => {
        if (run === this.run)
          say(this.note, `Marking: ${done} of ${counted(answers.length, "answer")}…`);
        return run === this.run;
      });
      if (table?.hasUnusedCells) await leaveBlanksToTeacher(answers, puzzles, grader);
      if (run !== this.run) return;
      const decisions = new Decisions(
        work.decisions,
        pupils.flatMap(({ rows }) => rows),
      );
      this.book = new Markbook(puzzles, pupils, table?.otherColumns ?? [], decisions);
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
    const marked = book.ticked.length;
    const unticked = book.pupils.length - marked;
    const hasRemarks = byId("remarks").hasChildNodes() || !byId("lost").hidden;
    const words = [
      `Marked ${counted(marked, "pupil")}.`,
      ...(unticked ? [`Not ticked, and so with no total: ${unticked}.`] : []),
      `${waiting || "None"} left to mark by hand.`,
      ...(hasRemarks ? ["Read the remarks below."] : []),
    ];
    const obstacle = this.obstacle();
    if (obstacle) say(this.note, obstacle, "bad");
    else say(this.note, words.join(" "), waiting || unticked || hasRemarks ? "plain" : "good");
  }
}
