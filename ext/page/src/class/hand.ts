// The teacher's own marks. Each belongs to one answer of one pupil, and follows it into a corrected table.

import type { Answer } from "./grader";
import { groupsOf } from "./groups";
import type { Pupil } from "./pupils";

interface HandMark {
  puzzle: number;
  text: string;
  points: number;
}

/** A pupil as last seen, or one who has gone and left marks behind. */
export interface Owner {
  name: string;
  key: string;
  id: string;
  origin: string;
  work: string;
  marks: HandMark[];
}

/** What shows two pupils of two tables to be the same, the surest first. With no key, it shows nothing. */
const LIKENESSES: ((owner: Owner) => string[] | undefined)[] = [
  ({ key, id, work, origin }) => [key, id, work, origin],
  ({ key, id, work }) => [key, id, work],
  ({ key, id }) => (key ? [key, id] : undefined),
  ({ id }) => (id ? [id] : undefined),
  ({ work }) => [work],
  ({ work, origin }) => [work, origin],
];

function ownerOf({ name, key, ids, origin, attempts, typed }: Pupil): Owner {
  const work = JSON.stringify(attempts.flat().map(({ puzzle, text }) => [puzzle, text]));
  return { name, key, id: typed ? origin : ids.join(" "), origin, work, marks: [] };
}

/** Hands the marks on wherever just one pupil of each table has a likeness. Returns those who are gone. */
function handOn(before: Owner[], now: Owner[]): Owner[] {
  const [gone, come] = [new Set(before), new Set(now)];
  for (const likeness of LIKENESSES) {
    const [givers, takers] = [gone, come].map((owners) =>
      groupsOf([...owners].filter(likeness), (owner) => JSON.stringify(likeness(owner))),
    );
    for (const [key, [giver, ...rivals]] of givers) {
      const [taker, ...others] = takers.get(key) ?? [];
      if (!taker || rivals.length + others.length > 0) continue;
      taker.marks = giver.marks;
      gone.delete(giver);
      come.delete(taker);
    }
  }
  return [...gone].filter(({ marks }) => marks.length > 0);
}

function isFor(mark: HandMark, { puzzle, text }: Answer): boolean {
  return mark.puzzle === puzzle && mark.text === text;
}

export class HandMarks {
  private readonly present: Map<Pupil, Owner>;
  private gone: Owner[];

  constructor(before: Owner[], pupils: Pupil[]) {
    this.present = new Map(pupils.map((pupil) => [pupil, ownerOf(pupil)]));
    this.gone = handOn(before, [...this.present.values()]);
  }

  /** What the next table starts from. */
  get owners(): Owner[] {
    const all = [...this.present.values(), ...this.gone];
    return all.some(({ marks }) => marks.length > 0) ? all : [];
  }

  /** The marks whose pupil is gone, or whose answer has changed. */
  get lost(): (HandMark & { name: string })[] {
    const named = ({ name }: Owner, marks: HandMark[]) => marks.map((mark) => ({ ...mark, name }));
    return [
      ...this.gone.flatMap((owner) => named(owner, owner.marks)),
      ...[...this.present].flatMap(([pupil, owner]) =>
        named(
          owner,
          owner.marks.filter((mark) => !this.holds(pupil, mark)),
        ),
      ),
    ];
  }

  forgetLost(): void {
    this.gone = [];
    for (const [pupil, owner] of this.present)
      owner.marks = owner.marks.filter((mark) => this.holds(pupil, mark));
  }

  get(pupil: Pupil, answer: Answer): number | undefined {
    return this.present.get(pupil)?.marks.find((mark) => isFor(mark, answer))?.points;
  }

  /** This also settles a mark that the pupil has lost on that puzzle. */
  set(pupil: Pupil, answer: Answer, points: number | undefined): void {
    const owner = this.present.get(pupil);
    if (!owner) return;
    const { puzzle, text } = answer;
    owner.marks = owner.marks.filter(
      (mark) => mark.puzzle !== puzzle || (!isFor(mark, answer) && this.holds(pupil, mark)),
    );
    if (points !== undefined) owner.marks.push({ puzzle, text, points });
  }

  private holds({ attempts }: Pupil, mark: HandMark): boolean {
    return attempts.some((attempt) => attempt.some((answer) => isFor(mark, answer)));
  }
}
