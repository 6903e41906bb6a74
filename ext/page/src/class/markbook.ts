// Pupils against puzzles: which answers count, and the totals.
import { listed } from "../dom";
import type { Puzzle } from "../print/paper";
import { type Answer, MAX_POINTS } from "./grader";
import { groupsOf } from "./groups";
import { type HandMarks, keyOf } from "./hand";
import type { Pupil } from "./pupils";

interface Mark {
  answer: Answer;
  /** Null if it waits for the teacher. */
  points: number | null;
  isByHand: boolean;
}

interface Result {
  /** One for each puzzle, in order. None if all of the pupil's rows are held back. */
  marks: Mark[];
  total: number;
  waiting: number;
}

function resultOf(marks: Mark[]): Result {
  const total = marks.reduce((sum, { points }) => sum + (points ?? 0), 0);
  return { marks, total, waiting: marks.filter(({ points }) => points === null).length };
}

/** Attempts at the same puzzles: whole rows, or single answers if the table has a row for each. */
function rivalsOf({ attempts }: Pupil): Answer[][][] {
  return [...groupsOf(attempts, ([first]) => first.puzzle).values()];
}

export class Markbook {
  constructor(
    readonly puzzles: Puzzle[],
    readonly pupils: Pupil[],
    readonly byHand: HandMarks,
  ) {}

  get maximum(): number {
    return this.puzzles.length * MAX_POINTS;
  }

  /** The marks that are left to the teacher. */
  get waiting(): [Pupil, Answer][] {
    return this.pupils.flatMap((pupil) =>
      this.resultOf(pupil).marks.flatMap<[Pupil, Answer]>(({ answer, points }) =>
        points === null ? [[pupil, answer]] : [],
      ),
    );
  }

  get remarks(): string[] {
    const answers = this.pupils.flatMap(({ attempts }) => attempts.flat());
    const missing = answers.filter(({ origin, points }) => !origin && points === null);
    const names = [...new Set(missing.map(({ puzzle }) => this.puzzles[puzzle].name))];
    const lack = `Some pupils have no answer to ${listed(names)}, and so no mark. If a column has those answers, choose it under Columns`;
    // Two pupils who look alike share a remark.
    const own = new Map(
      this.pupils.flatMap(({ name, remarks }) => remarks.map((remark) => [remark, name])),
    );
    const lines = Array.from(own, ([remark, name]) => `${name}: ${remark}`);
    return names.length > 0 ? [lack, ...lines] : lines;
  }

  markOf(pupil: Pupil, answer: Answer): Mark {
    const own = this.byHand[keyOf(pupil, answer)]?.points;
    return { answer, points: own ?? answer.points, isByHand: own !== undefined };
  }

  /** The best attempt counts. While another may yet beat it, that one stands in, with its open marks. */
  resultOf(pupil: Pupil): Result {
    const most = ({ total, waiting }: Result) => total + waiting * MAX_POINTS;
    const best = rivalsOf(pupil).flatMap((rivals) => {
      const results = rivals.map((attempt) =>
        resultOf(attempt.map((answer) => this.markOf(pupil, answer))),
      );
      return results.sort((a, b) => most(b) - most(a) || a.waiting - b.waiting)[0].marks;
    });
    return resultOf(best.sort((a, b) => a.answer.puzzle - b.answer.puzzle));
  }

  /** For a spreadsheet. */
  get table(): (string | number)[][] {
    const hasIds = this.pupils.some(({ ids }) => ids.length > 0);
    const names = this.puzzles.map(({ name }) => name);
    const last = ["total", "out of", "to mark by hand", "remarks", ...(hasIds ? ["id"] : [])];
    return [
      ["pupil", ...names, ...last],
      ...this.pupils.map((pupil) => {
        const { marks, total, waiting } = this.resultOf(pupil);
        const repeats = rivalsOf(pupil)
          .filter((rivals) => rivals.length > 1)
          .map((rivals) => `the best of ${listed(rivals.map(([{ origin }]) => origin))} counts`);
        const remarks = [...pupil.remarks, ...pupil.held.map(({ remark }) => remark), ...repeats];
        const points = names.map((_, place) => (marks[place] ? (marks[place].points ?? "?") : ""));
        const sums = marks.length > 0 ? [total, this.maximum, waiting] : ["", "", ""];
        const id = hasIds ? [pupil.ids[0] ?? ""] : [];
        return [pupil.name, ...points, ...sums, remarks.join("; "), ...id];
      }),
    ];
  }
}
