// Pupils against puzzles: which answers count, and the totals.
import type { Puzzle } from "../print/paper";
import { headingKey } from "./csv";
import type { Decisions } from "./decisions";
import { MAX_POINTS } from "./grader";
import type { Answer, Pupil } from "./pupils";
import { remarksOn } from "./remarks";
import type { OtherColumn } from "./table";

interface Mark {
  answer: Answer;
  /** Null if it waits for the teacher. */
  points: number | null;
  isByHand: boolean;
}

interface Result {
  /** One for each puzzle, in order. */
  marks: Mark[];
  total: number;
  waiting: number;
}

/** While an answer that is left to the teacher may yet be the best, it stands in for the others. */
function bestOf(marks: Mark[]): Mark {
  const rank = ({ points }: Mark) => points ?? MAX_POINTS - 0.01;
  return marks.reduce((best, mark) => (rank(mark) > rank(best) ? mark : best));
}

export class Markbook {
  constructor(
    readonly puzzles: Puzzle[],
    readonly pupils: Pupil[],
    readonly otherColumns: OtherColumn[],
    readonly decisions: Decisions,
  ) {}

  get maximum(): number {
    return this.puzzles.length * MAX_POINTS;
  }

  get ticked(): Pupil[] {
    return this.pupils.filter((pupil) => this.decisions.isTicked(pupil));
  }

  /** The marks that are left to the teacher. */
  get waiting(): [Pupil, Answer][] {
    return this.ticked.flatMap((pupil) =>
      this.resultOf(pupil).marks.flatMap<[Pupil, Answer]>(({ answer, points }) =>
        points === null ? [[pupil, answer]] : [],
      ),
    );
  }

  get lostMarks() {
    return this.decisions.lostAmong(this.pupils.flatMap(({ answers }) => answers.flat()));
  }

  resultOf({ answers }: Pupil): Result {
    const marks = answers.map((rivals) => bestOf(rivals.map((answer) => this.markOf(answer))));
    const total = marks.reduce((sum, { points }) => sum + (points ?? 0), 0);
    return { marks, total, waiting: marks.filter(({ points }) => points === null).length };
  }

  /** One text for each of the other columns. */
  otherCellsOf({ rows }: Pupil): string[] {
    return this.otherColumns.map((_, at) =>
      [...new Set(rows.map(({ others }) => others[at]).filter(Boolean))].join("; "),
    );
  }

  /** For a spreadsheet. */
  get table(): (string | number)[][] {
    const idOf = ({ rows }: Pupil) => rows[0].ids.find(Boolean) ?? "";
    const hasIds = this.pupils.some(idOf);
    const names = this.puzzles.map(({ name }) => name);
    const last = ["total", "out of", "to mark by hand", "remarks", ...(hasIds ? ["id"] : [])];
    const own = ["pupil", ...names, ...last];
    // Whoever looks for "total" by its heading must find ours.
    const taken = new Set(own.map(headingKey));
    const others = this.otherColumns.map(({ label }) =>
      taken.has(headingKey(label)) ? `${label} (in the table)` : label,
    );
    return [
      [...own, ...others],
      ...this.pupils.map((pupil) => {
        const { marks, total, waiting } = this.resultOf(pupil);
        const numbers = [...marks.map(({ points }) => points ?? "?"), total, this.maximum, waiting];
        const isTicked = this.decisions.isTicked(pupil);
        const remarks = remarksOn(pupil, this.puzzles);
        return [
          pupil.name,
          ...numbers.map((number) => (isTicked ? number : "")),
          (isTicked ? remarks : ["not ticked, so it has no total", ...remarks]).join("; "),
          ...(hasIds ? [idOf(pupil)] : []),
          ...this.otherCellsOf(pupil),
        ];
      }),
    ];
  }

  private markOf(answer: Answer): Mark {
    const byHand = this.decisions.pointsOf(answer);
    return { answer, points: byHand ?? answer.points, isByHand: byHand !== undefined };
  }
}
