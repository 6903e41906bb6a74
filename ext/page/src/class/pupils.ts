// The pupils of a table and the typed ones, each with the answers that count.
import { counted, listed } from "../dom";
import type { Puzzle } from "../print/paper";
import { type RouteCheck, routeCheckFor } from "./fit";
import type { Answer, Grader } from "./grader";
import { groupsOf } from "./groups";
import { rowsByPupil } from "./identity";
import type { AnswerTable, Entry } from "./table";
import type { TypedPupil } from "./typing";

const MAX_MARKS = 100_000;

export interface Pupil {
  name: string;
  ids: string[];
  /** The name and the ids, for a mark that is this pupil's alone. */
  identity: string;
  origin: string;
  /** The answers of each row. Every puzzle is in at least one, unless all rows are held back. */
  attempts: Answer[][];
  /** The rows that count only once the teacher accepts their key. */
  held: { key: string; remark: string }[];
  /** What the teacher should look at. */
  remarks: string[];
  typed?: TypedPupil;
}

function checkSize(marks: number): void {
  if (marks > MAX_MARKS)
    throw new Error(`it is over the limit of ${counted(MAX_MARKS, "mark")}. Split it`);
}

function entryOf(typed: TypedPupil, puzzles: Puzzle[]): Entry {
  const texts = puzzles.map((_, puzzle) => ({ puzzle, text: typed.answers[puzzle]?.trim() ?? "" }));
  return { origin: `typed pupil ${typed.serial}`, name: typed.name.trim(), ids: [], texts, typed };
}

function pupilOf(rows: Entry[], doubtAbout: RouteCheck, accepted: Set<string>): Pupil {
  const [{ origin, typed, puzzleName }] = rows;
  const name = rows[0].name || `(no name, ${origin})`;
  const ids = [...new Set(rows.flatMap((row) => row.ids).filter(Boolean))];
  const identity = JSON.stringify([name, [...ids].sort()]);
  const pupil: Pupil = { name, ids, identity, origin, attempts: [], held: [], remarks: [], typed };
  if (!rows[0].name) pupil.remarks.push(`${origin} has no name, so it is in no pupil's total`);
  for (const row of rows.filter(({ texts }) => texts.length === 0))
    pupil.remarks.push(
      `${row.origin} is not counted, as this set has no puzzle “${row.puzzleName}”`,
    );

  const known = rows.filter(({ texts }) => texts.length > 0);
  for (const together of puzzleName === undefined ? known.map((row) => [row]) : [known]) {
    const texts = together.flatMap((row) => row.texts);
    const doubt = !typed && doubtAbout(texts);
    const key = JSON.stringify([identity, texts]);
    if (doubt && !accepted.has(key)) {
      const where = listed(together.map((row) => row.origin));
      pupil.held.push({
        key,
        remark: `${where} may be for another set, so no total has it yet: ${doubt}`,
      });
      continue;
    }
    for (const { texts, origin } of together)
      pupil.attempts.push(texts.map((each) => ({ ...each, origin, points: null, comment: "" })));
  }
  return pupil;
}

/** Each of these pupils has been kept apart from the first, and is told so. */
function remarkApart([first, ...others]: Pupil[], likeness: string): void {
  for (const [index, other] of others.entries()) {
    const remark = `${first.origin} and ${other.origin} have ${likeness}, so they are marked apart`;
    for (const pupil of index === 0 ? [first, other] : [other]) pupil.remarks.push(remark);
  }
}

/** A missing answer is 0 only if others answered that puzzle, and no stray row may be that answer. */
function addMissing(pupil: Pupil, puzzles: Puzzle[], answered: Set<number>): void {
  if (pupil.attempts.length === 0 && pupil.held.length > 0) return;
  const own = new Set(pupil.attempts.flat().map(({ puzzle }) => puzzle));
  for (const puzzle of [...puzzles.keys()].filter((place) => !own.has(place))) {
    const [points, comment] = [answered.has(puzzle) ? 0 : null, "the table has no answer to it"];
    pupil.attempts.push([{ puzzle, text: "", origin: "", points, comment }]);
  }
}

export async function pupilsOf(
  puzzles: Puzzle[],
  table: AnswerTable | undefined,
  typed: TypedPupil[],
  accepted: Set<string>,
  grader: Grader,
): Promise<Pupil[]> {
  checkSize((table?.body.length ?? 0) * (table?.roles.includes("puzzle") ? 1 : puzzles.length));
  const entries = [...(table?.entries ?? []), ...typed.map((each) => entryOf(each, puzzles))];
  const names = [...puzzles, ...entries].map(({ name }) => name);
  const keyOf = await grader.keysOf([...names, ...entries.map((each) => each.puzzleName ?? "")]);
  const places = new Map(puzzles.map(({ name }, place) => [keyOf(name), place]));
  for (const entry of entries.filter(({ puzzleName }) => puzzleName !== undefined)) {
    const puzzle = places.get(keyOf(entry.puzzleName ?? ""));
    entry.texts = puzzle === undefined ? [] : [{ puzzle, text: entry.texts[0].text }];
  }

  const groups = rowsByPupil(entries, keyOf);
  checkSize(groups.length * puzzles.length);
  const answered = new Set(
    entries.flatMap(({ texts, typed }) => (typed ? [] : texts.map(({ puzzle }) => puzzle))),
  );
  const doubtAbout = routeCheckFor(puzzles);
  const pupils = groups.map((rows) => {
    const pupil = pupilOf(rows, doubtAbout, accepted);
    addMissing(pupil, puzzles, rows.some(({ texts }) => texts.length === 0) ? new Set() : answered);
    return pupil;
  });

  for (const namesakes of groupsOf(pupils, ({ name }) => keyOf(name)).values())
    remarkApart(namesakes, "the same name, but not the same id or email");
  // Two names with one id may be one name mistyped. With more, the id is a word such as "anonymous".
  const holders = pupils.flatMap((pupil) => pupil.ids.map((id) => ({ id, pupil })));
  for (const [a, b, third] of groupsOf(holders, ({ id }) => id).values()) {
    if (b && !third && keyOf(a.pupil.name) !== keyOf(b.pupil.name))
      remarkApart([a.pupil, b.pupil], "an id or email in common, but not the same name");
  }
  // Where the name and the ids do not tell pupils apart, a mark stays with the very same row.
  for (const twins of groupsOf(pupils, ({ identity }) => identity).values()) {
    for (const pupil of twins.filter(({ name }) => twins.length > 1 || name.startsWith("(no name")))
      pupil.identity += JSON.stringify(pupil.attempts.flat());
  }
  return pupils;
}
