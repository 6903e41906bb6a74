// The teacher's own marks. Where the rules leave a written answer to the teacher, the mark holds for
// that puzzle and that text, whoever wrote it. Any other mark is for one pupil.
import type { Answer } from "./grader";
import type { Pupil } from "./pupils";

interface HandMark {
  puzzle: number;
  text: string;
  points: number;
  /** The pupil's name, if the mark is for one pupil. */
  name?: string;
}

/** The marks, by keyOf. */
export type HandMarks = Record<string, HandMark>;

export function isMarkedOnce({ points, origin }: Answer): boolean {
  return points === null && origin !== "";
}

export function keyOf(pupil: Pupil, answer: Answer): string {
  return JSON.stringify([answer.puzzle, answer.text, isMarkedOnce(answer) ? "" : pupil.identity]);
}

/** The keys of the marks for one pupil, where that pupil or that answer is no longer there. */
export function lostKeys(marks: HandMarks, pupils: Pupil[]): string[] {
  const lost = new Set(Object.keys(marks).filter((key) => marks[key].name !== undefined));
  if (lost.size === 0) return [];
  for (const pupil of pupils) {
    for (const answer of pupil.attempts.flat()) lost.delete(keyOf(pupil, answer));
  }
  return [...lost];
}
