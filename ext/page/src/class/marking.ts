// The card for marking: takes a table of answers, settles its columns, and has it marked.
import {
  askBeforeLeaving,
  byId,
  counted,
  element,
  messageOf,
  onClick,
  onFile,
  onSubmit,
  say,
  setEnabled,
} from "../dom";
import { guessRoles, numberedRun, questionAbout, type Role, roleOf } from "./columns";
import { downloadCsv, type Row, rowsOf, textOf } from "./csv";
import { Grader } from "./grader";
import { type Decisions, Markbook } from "./markbook";
import { MarksView } from "./marks";
import type { PuzzleSet } from "./set";

const MAX_COLUMNS = 500;

export class Marking {
  /** Whether the marks have changed since they were last downloaded. */
  isUnsaved = false;

  private set: PuzzleSet | undefined;
  /** The table as it was given, until there is a set to read it with. */
  private early: string | undefined;
  private rows: Row[] = [];
  private roles: Role[] = [];
  private book: Markbook | undefined;
  private startedGrader: Grader | undefined;
  /** Counts the runs of marking, so that a late one does not replace its successor. */
  private run = 0;
  private readonly decisions: Decisions = { byHand: new Map(), lastCounts: false };
  private readonly note = byId("marking-note");
  private readonly hasHeadings = byId<HTMLInputElement>("has-headings");
  private readonly view = new MarksView(
    (book, answer) => this.grader.pictureOf(book.puzzles, answer),
    () => this.showMarks(),
  );

  constructor() {
    const lastCounts = byId<HTMLInputElement>("last-counts");
    lastCounts.checked = false; // a browser may have kept it over a reload
    lastCounts.addEventListener("change", () => {
      this.decisions.lastCounts = lastCounts.checked;
      this.showMarks();
    });
    this.hasHeadings.addEventListener("change", () => this.guess());
    onSubmit("mark-pasted", () =>
      this.take("What you pasted", () => byId<HTMLTextAreaElement>("answers").value),
    );
    onFile("open-answers", (file) =>
      this.take(file.name, () =>
        textOf(file, "Open it in your spreadsheet, copy its cells, and paste them here instead"),
      ),
    );
    onClick("in-order", () => {
      const run = numberedRun(this.headings, this.puzzles.length) ?? [];
      const kept = (role: Role) => (role === "pupil" ? role : "");
      this.roles = this.roles.map((role, column) =>
        run.includes(column) ? run.indexOf(column) : kept(role),
      );
      this.offerRoles();
      return this.mark();
    });
    setEnabled(byId("save-blank"), false);
    onClick("save-blank", () =>
      downloadCsv(`${this.set?.name} answers`, [
        ["pupil", ...this.puzzles.map(({ name }) => name)],
      ]),
    );
    onClick("save-marks", () => {
      if (!this.book) return;
      downloadCsv(`${this.set?.name} marks`, this.book.table);
      this.isUnsaved = false;
    });
    askBeforeLeaving(() => this.isUnsaved);
  }

  /** Answers to the set before are put away: against other rivers, they would get wrong marks. */
  use(set: PuzzleSet): void {
    const { early } = this;
    [this.set, this.early, this.rows, this.book, this.isUnsaved] = [
      set,
      undefined,
      [],
      undefined,
      false,
    ];
    this.run++;
    this.view.show(undefined);
    byId("columns").hidden = true;
    byId("marking-set").textContent =
      `The set is “${set.name}”, with ${counted(set.puzzles.length, "puzzle")}.`;
    setEnabled(byId("save-blank"), true);
    say(this.note, "");
    if (early !== undefined) void this.take("The table of answers", () => early);
  }

  private get grader(): Grader {
    this.startedGrader ??= new Grader();
    return this.startedGrader;
  }

  private get puzzles() {
    return this.set?.puzzles ?? [];
  }

  private get headings(): string[] {
    const { cells } = this.rows[0];
    return cells.map(
      (cell, column) => (this.hasHeadings.checked && cell.trim()) || `Column ${column + 1}`,
    );
  }

  private async take(source: string, getText: () => string | Promise<string>): Promise<void> {
    try {
      const text = await getText();
      if (!this.set) {
        this.early = text;
        return say(this.note, "Now press Open a set, and choose the CSV of the puzzles.", "bad");
      }
      const rows = rowsOf(text, (heading) => roleOf(heading, this.puzzles) !== "");
      if (rows[0].cells.length > MAX_COLUMNS) throw new Error(`it has over ${MAX_COLUMNS} columns`);
      // A corrected table has the same headings, and keeps the teacher's choice of columns.
      const isAlike = JSON.stringify(rows[0].cells) === JSON.stringify(this.rows[0]?.cells);
      this.rows = rows;
      if (isAlike) return await this.mark();
      this.hasHeadings.checked = true;
      await this.guess();
    } catch (error) {
      const kept = this.book ? " The marks below are still the earlier ones." : "";
      say(this.note, `${source} was not marked: ${messageOf(error)}.${kept}`, "bad");
    }
  }

  private guess(): Promise<void> {
    this.roles = guessRoles(this.headings, this.puzzles);
    this.offerRoles();
    return this.mark();
  }

  private offerRoles(): void {
    const { headings, puzzles } = this;
    const choices: Role[] = ["", "pupil", "puzzle", "route", ...puzzles.keys()];
    const words = ["Not used", "The pupil's name", "The puzzle's name", "The route"];
    words.push(...puzzles.map(({ name }) => `Answers to ${name}`));
    const labels = headings.map((heading, column) => {
      const select = element("select", "", ...words.map((text) => new Option(text)));
      select.selectedIndex = choices.indexOf(this.roles[column]);
      select.addEventListener("change", () => {
        this.roles[column] = choices[select.selectedIndex];
        void this.mark();
      });
      return element("label", "", heading.slice(0, 80), select);
    });
    byId("roles").replaceChildren(...labels);
    byId("columns").hidden = false;
  }

  private describeRoles(): void {
    const { headings, puzzles, roles } = this;
    const taken = (test: (role: Role) => boolean) =>
      headings.flatMap((heading, column) =>
        test(roles[column]) ? `“${heading.slice(0, 40)}”` : [],
      );
    const answers = taken((role) => role !== "" && role !== "pupil");
    const shown = answers.length > 3 ? `${answers[0]} to ${answers.at(-1)}` : answers.join(", ");
    const pupil = taken((role) => role === "pupil").join(" and ");
    byId("columns-taken").textContent =
      `Columns: the pupil from ${pupil || "none"}, and the answers from ${shown || "none"}. Change`;
    const run = numberedRun(headings, puzzles.length);
    byId("in-order").hidden = !run || run.every((column, place) => roles[column] === place);
    byId("in-order").textContent = run
      ? `Take “${headings[run[0]]}” to “${headings[run[run.length - 1]]}” as the puzzles in order`
      : "";
  }

  private async mark(): Promise<void> {
    const run = ++this.run;
    this.describeRoles();
    this.book = undefined;
    this.view.show(undefined);
    const question = questionAbout(this.roles, this.puzzles);
    if (question) {
      byId<HTMLDetailsElement>("columns").open = true;
      return say(this.note, `${question} Choose below.`, "bad");
    }
    try {
      const rows = this.rows.slice(this.hasHeadings.checked ? 1 : 0);
      if (rows.length === 0) throw new Error("the table has headings, and no answers below them");
      const book = new Markbook(this.puzzles, rows, this.roles, this.decisions);
      await this.grader.mark(this.puzzles, book.answers, (done) => {
        if (run === this.run)
          say(this.note, `Marking: ${done} of ${counted(book.answers.length, "answer")}…`);
        return run === this.run;
      });
      if (run !== this.run) return;
      this.book = book;
      this.showMarks();
    } catch (error) {
      if (run === this.run) say(this.note, `Nothing was marked: ${messageOf(error)}.`, "bad");
    }
  }

  private showMarks(): void {
    const { book } = this;
    if (!book) return;
    this.isUnsaved = true;
    this.view.show(book);
    const waiting = this.view.waiting().length;
    const marked = `Marked ${counted(book.answers.length, "answer")} of ${counted(book.pupils.length, "pupil")}.`;
    say(
      this.note,
      `${marked} ${waiting || "None"} left to mark by hand.`,
      waiting ? "plain" : "good",
    );
  }
}
