// Pupils against puzzles: whose answer is whose, which of them count, and the totals.
import { counted } from "../dom";
import type { Puzzle } from "../paper";
import type { Role } from "./columns";
import { keyOf, type Row } from "./csv";
import { type Answer, MAX_POINTS } from "./grader";

const MAX_MARKS = 100_000;

export interface Pupil {
  name: string;
  /** For each puzzle, what the pupil handed in: as a rule one answer. */
  answers: Answer[][];
  remarks: string[];
  /** Whether an answer names no puzzle of the set. It may be the one that seems to be missing. */
  hasStray?: boolean;
}

/** What the teacher has decided. It outlasts a markbook, and so holds for a corrected table too. */
export interface Decisions {
  byHand: Map<string, number>;
  lastCounts: boolean;
}

export class Markbook {
  readonly pupils: Pupil[];
  readonly answers: Answer[] = [];
  /** What is wrong with the table as a whole. */
  readonly remarks: string[] = [];
  hasRepeats = false;

  constructor(
    readonly puzzles: Puzzle[],
    rows: Row[],
    roles: Role[],
    private readonly decisions: Decisions,
  ) {
    const places = new Map(puzzles.map(({ name }, place) => [keyOf(name), place]));
    const pupils = new Map<string, Pupil>();
    for (const { number: row, cells } of rows) {
      const textOf = (role: Role) =>
        roles
          .flatMap((each, column) => (each === role ? (cells[column] ?? "") : []))
          .join(" ")
          .trim();
      // A row with no name stands alone, so that it is in nobody's total.
      const name = textOf("pupil") || `(no name, row ${row})`;
      const pupil = pupils.get(keyOf(name)) ?? {
        name,
        answers: puzzles.map(() => []),
        remarks: [],
      };
      pupils.set(keyOf(name), pupil);
      if (pupils.size * puzzles.length > MAX_MARKS || this.answers.length > MAX_MARKS) {
        throw new Error(`it is over the limit of ${counted(MAX_MARKS, "mark")}. Split it`);
      }
      if (!textOf("pupil"))
        pupil.remarks.push("this row has no name, so it is in no pupil's total");

      const place = places.get(keyOf(textOf("puzzle")));
      if (place !== undefined) {
        this.add(pupil, place, textOf("route"), row);
      } else if (roles.includes("puzzle")) {
        pupil.hasStray = true;
        pupil.remarks.push(
          `row ${row} is not counted, as this set has no puzzle “${textOf("puzzle")}”`,
        );
      }
      for (const [column, role] of roles.entries()) {
        if (typeof role === "number") this.add(pupil, role, (cells[column] ?? "").trim(), row);
      }
    }
    this.pupils = [...pupils.values()];
    const answered = new Set(this.answers.map(({ puzzle }) => puzzle));
    const lacking = puzzles.filter((_, place) => !answered.has(place)).map(({ name }) => name);
    if (lacking.length > 0)
      this.remarks.push(`The table has no answers to ${lacking.join(", ")}, so all get 0 there`);
  }

  get maximum(): number {
    return this.puzzles.length * MAX_POINTS;
  }

  /** Null if it waits for the teacher. */
  pointsOf(pupil: Pupil, place: number): number | null {
    const answers = pupil.answers[place];
    const isSettled =
      this.decisions.lastCounts || answers.every(({ text }) => text === answers[0].text);
    const points =
      answers.length > 0 ? answers[answers.length - 1].points : pupil.hasStray ? null : 0;
    return this.byHand(pupil, place) ?? (isSettled ? points : null);
  }

  byHand(pupil: Pupil, place: number): number | undefined {
    return this.decisions.byHand.size
      ? this.decisions.byHand.get(this.keyFor(pupil, place))
      : undefined;
  }

  setByHand(pupil: Pupil, place: number, points: number | undefined): void {
    if (points === undefined) this.decisions.byHand.delete(this.keyFor(pupil, place));
    else this.decisions.byHand.set(this.keyFor(pupil, place), points);
  }

  rowOf(pupil: Pupil): { points: (number | null)[]; total: number; waiting: number } {
    const points = this.puzzles.map((_, place) => this.pointsOf(pupil, place));
    const total = points.reduce((sum: number, each) => sum + (each ?? 0), 0);
    return { points, total, waiting: points.filter((each) => each === null).length };
  }

  /** For a spreadsheet. */
  get table(): (string | number)[][] {
    const names = this.puzzles.map(({ name }) => name);
    return [
      ["pupil", ...names, "total", "out of", "to mark by hand", "remarks"],
      ...this.pupils.map((pupil) => {
        const { points, total, waiting } = this.rowOf(pupil);
        const marks = points.map((each) => each ?? "?");
        return [pupil.name, ...marks, total, this.maximum, waiting, pupil.remarks.join("; ")];
      }),
    ];
  }

  private add(pupil: Pupil, puzzle: number, text: string, row: number): void {
    const answer = { puzzle, text, row, points: null, comment: "" };
    const [first] = pupil.answers[puzzle];
    const remark =
      first && `row ${row} answers again what row ${first.row} did, and only one answer counts`;
    if (remark && pupil.remarks.at(-1) !== remark) pupil.remarks.push(remark);
    this.hasRepeats ||= first !== undefined && first.text !== text;
    pupil.answers[puzzle].push(answer);
    this.answers.push(answer);
  }

  /** A mark by hand holds for as long as the pupil, the puzzle and the answer stay the same. */
  private keyFor(pupil: Pupil, place: number): string {
    const { name, stones } = this.puzzles[place];
    return JSON.stringify([
      keyOf(pupil.name),
      name,
      stones,
      pupil.answers[place].map(({ text }) => text),
    ]);
  }
}
