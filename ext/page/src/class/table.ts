// A table of answers, read for one set, with what the teacher has chosen about it.
import type { Puzzle } from "../print/paper";
import { questionAbout, type Role, roleOf, withRun } from "./columns";
import { bodyOf, type Grid, gridOf, type Row, TOP_ROWS } from "./csv";
import { doubtAboutNames } from "./fit";
import { certainRun, type Run, runsIn } from "./runs";

const MAX_COLUMNS = 500;
/** Enough rows to show what a column holds. */
const SAMPLE_ROWS = 200;

/** All that is needed to read a table again. What the teacher has not chosen is left out. */
export interface Given {
  text: string;
  /** The place of the headings among the rows that are not empty, or -1 if there are none. */
  headingsAt?: number;
  roles?: Role[];
}

export class AnswerTable {
  readonly grid: Grid;
  readonly headings: string[];
  readonly body: Row[];
  readonly runs: Run[];
  readonly roles: Role[];

  /** It throws why the text is no table. */
  constructor(
    readonly given: Given,
    readonly puzzles: Puzzle[],
  ) {
    const found = gridOf(given.text, (heading) => roleOf(heading, puzzles) !== "");
    this.grid = { rows: found.rows, headings: given.headingsAt ?? found.headings };
    const width = found.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    if (width > MAX_COLUMNS) throw new Error(`it has over ${MAX_COLUMNS} columns`);
    this.body = bodyOf(this.grid);
    if (this.body.length === 0)
      throw new Error("the table has headings, and no answers below them");
    this.headings = found.rows[this.grid.headings]?.cells ?? Array(width).fill("");
    this.runs = runsIn(this.headings, puzzles);
    this.roles = given.roles ?? this.certainRoles();
  }

  /** The rows above the headings. */
  get skipped(): Row[] {
    return this.grid.rows.slice(0, Math.max(this.grid.headings, 0));
  }

  get question(): string | undefined {
    return questionAbout(this.roles, this.puzzles);
  }

  get doubt(): string | undefined {
    const cells = this.grid.rows.slice(0, TOP_ROWS).flatMap((row) => row.cells);
    return doubtAboutNames(this.puzzles, cells);
  }

  /** A corrected table has the same headings, and keeps the teacher's choices. */
  replacedBy(text: string): AnswerTable {
    const fresh = new AnswerTable({ text }, this.puzzles);
    const headingsAt = this.given.headingsAt ?? fresh.grid.headings;
    const isAlike =
      JSON.stringify(fresh.grid.rows[headingsAt]?.cells) === JSON.stringify(this.headings);
    return isAlike ? new AnswerTable({ ...this.given, text }, this.puzzles) : fresh;
  }

  private certainRoles(): Role[] {
    const roles = this.headings.map((heading) => roleOf(heading, this.puzzles));
    if (roles.includes("puzzle")) return roles;
    return withRun(roles, certainRun(this.runs, this.body.slice(0, SAMPLE_ROWS), this.puzzles));
  }
}
