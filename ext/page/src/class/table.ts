// A table of answers, read for one set, with what the teacher has chosen about it.
import type { Puzzle } from "../print/paper";
import { holdsAnswers, type Role, roleOf, rolesOf } from "./columns";
import { bodyOf, type Grid, gridOf, type Row, TOP_ROWS } from "./csv";
import { doubtAboutNames } from "./fit";
import type { Written } from "./grader";
import { groupsOf } from "./groups";
import { codeOf } from "./set";
import type { TypedPupil } from "./typing";

const MAX_COLUMNS = 500;
/** In place of a puzzle's place in the set, if that is not known. */
export const NO_PUZZLE = -1;

export interface Given {
  text: string;
  /** The row of headings that the teacher chose, as in a Grid, or -1 for none. */
  headingsAt?: number;
}

/** The roles that the teacher has chosen for this set, by the code of a table. */
export type Choices = Record<string, Role[]>;

/** A row of the table, or a typed pupil. */
export interface Entry {
  /** As in "row 3". */
  origin: string;
  /** The same, and of which table. */
  place: string;
  name: string;
  /** One for each column of ids. */
  ids: string[];
  /** One for each of the table's other columns. */
  others: string[];
  /** In a table with a row for each answer. The place of that puzzle is then yet to be found. */
  puzzleName?: string;
  texts: Written[];
  typed?: TypedPupil;
}

/** A column that holds no answers. */
export interface OtherColumn {
  column: number;
  label: string;
  isName: boolean;
}

export class AnswerTable {
  readonly grid: Grid;
  readonly headings: string[];
  readonly body: Row[];
  readonly roles: Role[];
  /** Tables with the same headings have the same code. */
  readonly code: string;

  /** It throws why the text is no table. */
  constructor(
    readonly given: Given,
    readonly puzzles: Puzzle[],
    choices: Choices,
  ) {
    const found = gridOf(given.text, (heading) => roleOf(heading, puzzles) !== "");
    const known = found.rows.slice(0, TOP_ROWS).findIndex(({ cells }) => codeOf(cells) in choices);
    const headings = given.headingsAt ?? (known < 0 ? found.headings : known);
    this.grid = { rows: found.rows, headings };
    const width = found.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    if (width > MAX_COLUMNS) throw new Error(`it has over ${MAX_COLUMNS} columns`);
    this.body = bodyOf(this.grid);
    if (this.body.length === 0)
      throw new Error("the table has headings, and no answers below them");
    this.headings = found.rows[headings]?.cells ?? Array(width).fill("");
    this.code = codeOf(headings < 0 ? [given.text] : this.headings);
    this.roles = choices[this.code] ?? rolesOf(this.headings, puzzles);
  }

  get doubt(): string | undefined {
    const cells = this.grid.rows.slice(0, TOP_ROWS).flatMap((row) => row.cells);
    return doubtAboutNames(this.puzzles, cells);
  }

  get isByAnswer(): boolean {
    return this.roles.includes("puzzle");
  }

  get otherColumns(): OtherColumn[] {
    return this.roles.flatMap((role, column) => {
      const isEmpty = !this.headings[column].trim() && !this.isFilled(column);
      if (holdsAnswers(role) || isEmpty) return [];
      return { column, label: this.labelOf(column), isName: role === "pupil" };
    });
  }

  get hasUnusedCells(): boolean {
    return this.roles.some((role, column) => role === "" && this.isFilled(column));
  }

  labelOf(column: number): string {
    return this.headings[column].trim() || `Column ${column + 1}`;
  }

  /** Several columns of one puzzle are joined with a space. */
  get entries(): Entry[] {
    const columnsOf = groupsOf([...this.roles.keys()], (column) => this.roles[column]);
    const places = [...columnsOf.keys()].filter((role) => typeof role === "number");
    const [{ otherColumns }, code] = [this, codeOf([this.given.text])];
    return this.body.map(({ number, cells }) => {
      const under = (role: Role) =>
        columnsOf.get(role)?.map((at) => (cells[at] ?? "").trim()) ?? [];
      const joined = (role: Role) => under(role).filter(Boolean).join(" ");
      const texts = places.map((puzzle) => ({ puzzle, text: joined(puzzle) }));
      return {
        origin: `row ${number}`,
        place: `${code} ${number}`,
        name: joined("pupil"),
        ids: under("id").map((id) => id.toLowerCase()),
        others: otherColumns.map(({ column }) => (cells[column] ?? "").trim()),
        puzzleName: under("puzzle")[0],
        texts: this.isByAnswer ? [{ puzzle: NO_PUZZLE, text: joined("route") }] : texts,
      };
    });
  }

  private isFilled(column: number): boolean {
    return this.body.some(({ cells }) => cells[column]?.trim());
  }
}
