// What the teacher has decided: which rows count, and the marks by hand.
//
// Where the rules leave a written answer to the teacher, the mark holds for that puzzle and that
// text, whoever wrote it. Any other mark is for one row, as a tick is.
import { groupsOf } from "./groups";
import { type Answer, isBlank, type Pupil, shownName } from "./pupils";
import type { Entry } from "./table";

/** How a row looked when it was last marked. */
interface Look {
  name: string;
  place: string;
  /** Those that hold no answers. */
  cells: string;
  answers: string;
  /** Whether another row had the same cells. */
  isTied: boolean;
}

interface RowMark {
  text: string;
  points: number;
}

interface RowDecisions {
  look: Look;
  isTicked?: boolean;
  /** By the place of the puzzle. */
  marks: Record<number, RowMark>;
}

export interface KeptDecisions {
  rows: RowDecisions[];
  /** By sharedKey. */
  shared: Record<string, number>;
}

/** A row is the same row as before if one of these gives the same text. They are tried in order. */
const SAME_ROW: ((look: Look) => string | undefined)[] = [
  ({ place }) => place, // the table is the same, whichever columns are chosen now
  ({ cells, answers }) => cells + answers,
  ({ cells, isTied }) => (isTied ? undefined : cells),
];

function looksOf(rows: Entry[]): Map<Entry, Look> {
  const looks = new Map<Entry, Look>();
  const cellsOf = (row: Entry) => JSON.stringify([row.typed?.serial, row.puzzleName, row.others]);
  for (const [cells, tied] of groupsOf(rows, cellsOf)) {
    for (const [texts, copies] of groupsOf(tied, (row) => JSON.stringify(row.texts))) {
      for (const [copy, row] of copies.entries()) {
        const [name, place] = [shownName(row), row.place];
        looks.set(row, { name, place, cells, answers: texts + copy, isTied: tied.length > 1 });
      }
    }
  }
  return looks;
}

export function sharedKey({ puzzle, text }: Answer): string {
  return `${puzzle} ${isBlank(text) ? "" : text}`;
}

export class Decisions {
  private readonly looks: Map<Entry, Look>;
  private readonly byRow = new Map<Entry, RowDecisions>();

  /** It finds what `kept` has for each of the rows, and writes each later change to it. */
  constructor(
    private readonly kept: KeptDecisions,
    rows: Entry[],
  ) {
    this.looks = looksOf(rows);
    const unclaimed = new Set(kept.rows);
    for (const signOf of SAME_ROW) {
      const bySign = groupsOf([...unclaimed], ({ look }) => signOf(look));
      bySign.delete(undefined);
      for (const [row, look] of this.looks) {
        const found = !this.byRow.has(row) && bySign.get(signOf(look))?.pop();
        if (!found) continue;
        this.byRow.set(row, Object.assign(found, { look }));
        unclaimed.delete(found);
      }
    }
  }

  isTicked({ rows, startsTicked }: Pupil): boolean {
    const ticks = rows.flatMap((row) => this.byRow.get(row)?.isTicked ?? []);
    return ticks.length > 0 ? !ticks.includes(false) : startsTicked;
  }

  tick({ rows }: Pupil, isTicked: boolean): void {
    for (const row of rows) this.of(row).isTicked = isTicked;
  }

  isShared(answer: Answer): boolean {
    return answer.points === null && !answer.isMissing && !this.rowMarkOf(answer);
  }

  pointsOf(answer: Answer): number | undefined {
    if (this.isShared(answer)) return this.kept.shared[sharedKey(answer)];
    return this.rowMarkOf(answer)?.points;
  }

  /** With no points, it takes the mark back. */
  mark(answer: Answer, points: number | undefined): void {
    const { row, puzzle, text } = answer;
    if (this.isShared(answer)) {
      if (points === undefined) delete this.kept.shared[sharedKey(answer)];
      else this.kept.shared[sharedKey(answer)] = points;
    } else if (points === undefined) delete this.of(row).marks[puzzle];
    else this.of(row).marks[puzzle] = { text, points };
  }

  /** The marks for one row that hold for none of these answers, each with a way to forget it. */
  lostAmong(answers: Answer[]) {
    const inUse = new Set(answers.map((answer) => this.rowMarkOf(answer)));
    return this.kept.rows.flatMap(({ look, marks }) =>
      Object.entries(marks)
        .filter(([, mark]) => !inUse.has(mark))
        .map(([place, mark]) => {
          const puzzle = Number(place);
          return { ...mark, name: look.name, puzzle, forget: () => delete marks[puzzle] };
        }),
    );
  }

  private rowMarkOf({ row, puzzle, text }: Answer): RowMark | undefined {
    const mark = this.byRow.get(row)?.marks[puzzle];
    return mark?.text === text ? mark : undefined;
  }

  private of(row: Entry): RowDecisions {
    let own = this.byRow.get(row);
    if (!own) {
      own = { look: this.looks.get(row) as Look, marks: {} };
      this.byRow.set(row, own);
      this.kept.rows.push(own);
    }
    return own;
  }
}
