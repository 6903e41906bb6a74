// The lines of the marks: one for each row of a table, and one for each typed pupil. Only a table
// with a row for each answer has its rows joined.
import { counted } from "../dom";
import type { Puzzle } from "../print/paper";
import { routeCheckFor } from "./fit";
import type { Graded, Grader } from "./grader";
import { groupsOf } from "./groups";
import { type AnswerTable, type Entry, NO_PUZZLE } from "./table";
import type { TypedPupil } from "./typing";

const MAX_MARKS = 100_000;

export interface Answer extends Graded {
  /** Where it was given. If the table lacks it, this is the pupil's first row. */
  row: Entry;
  isMissing: boolean;
}

export interface Pupil {
  name: string;
  rows: Entry[];
  /** For each puzzle, the answers that compete. There is at least one. */
  answers: Answer[][];
  /** The rows that name a puzzle which the set lacks. */
  strays: Entry[];
  /** All who have this name, this pupil too. */
  namesakes: Pupil[];
  /** Why the answers seem to be for another set, if they do. */
  misfit?: string;
  isAllBlank: boolean;
  startsTicked: boolean;
}

/** Moodle writes a dash for no answer. */
export function isBlank(text: string): boolean {
  return /^[-–—\s]*$/.test(text);
}

export function shownName({ name }: Entry): string {
  return name || "(no name)";
}

function checkSize(marks: number): void {
  if (marks > MAX_MARKS)
    throw new Error(`it is over the limit of ${counted(MAX_MARKS, "mark")}. Split it`);
}

function entryOf(typed: TypedPupil, puzzles: Puzzle[]): Entry {
  const texts = puzzles.map((_, puzzle) => ({ puzzle, text: typed.answers[puzzle]?.trim() ?? "" }));
  const origin = `typed pupil ${typed.serial}`;
  return { origin, place: origin, name: typed.name.trim(), ids: [], others: [], texts, typed };
}

/** A missing answer is 0 only if others answered that puzzle, and no stray row may be that answer. */
function answersIn(rows: Entry[], puzzles: Puzzle[], answered: Set<number>): Answer[][] {
  const given = rows.flatMap((row) =>
    row.texts.map((each) => ({ ...each, row, isMissing: false, points: null, comment: "" })),
  );
  const byPuzzle = groupsOf<number, Answer>(given, ({ puzzle }) => puzzle);
  return puzzles.map((_, puzzle) => {
    const points = answered.has(puzzle) && !byPuzzle.has(NO_PUZZLE) ? 0 : null;
    const comment = "the table has no answer to it";
    const missing = { puzzle, text: "", row: rows[0], isMissing: true, points, comment };
    return byPuzzle.get(puzzle) ?? [missing];
  });
}

export async function pupilsOf(
  puzzles: Puzzle[],
  table: AnswerTable | undefined,
  typed: TypedPupil[],
  grader: Grader,
): Promise<Pupil[]> {
  checkSize((table?.body.length ?? 0) * (table?.isByAnswer ? 1 : puzzles.length));
  const tableRows = table?.entries ?? [];
  const entries = [...tableRows, ...typed.map((each) => entryOf(each, puzzles))];
  const nameKey = await grader.nameKeys([
    ...[...puzzles, ...entries].map(({ name }) => name),
    ...entries.flatMap(({ puzzleName }) => puzzleName ?? []),
  ]);
  const places = new Map(puzzles.map(({ name }, place) => [nameKey(name), place]));
  for (const { puzzleName, texts } of entries) {
    if (puzzleName !== undefined) texts[0].puzzle = places.get(nameKey(puzzleName)) ?? NO_PUZZLE;
  }

  const groups = groupsOf(entries, (row) =>
    row.name && row.puzzleName !== undefined ? JSON.stringify([nameKey(row.name), row.ids]) : row,
  );
  checkSize(groups.size * puzzles.length);
  const answered = new Set(tableRows.flatMap(({ texts }) => texts.map(({ puzzle }) => puzzle)));
  const misfitOf = routeCheckFor(puzzles);
  const pupils = Array.from(groups.values(), (rows): Pupil => {
    const answers = answersIn(rows, puzzles, answered);
    const misfit = misfitOf(answers.flat());
    const isAllBlank = rows.every(({ texts }) => texts.every(({ text }) => isBlank(text)));
    return {
      name: shownName(rows[0]),
      rows,
      answers,
      strays: rows.filter(({ texts }) => texts[0].puzzle === NO_PUZZLE),
      namesakes: [],
      misfit,
      isAllBlank,
      startsTicked: rows[0].typed !== undefined || !(misfit || isAllBlank),
    };
  });

  const named = pupils.filter(({ rows }) => rows[0].name);
  for (const namesakes of groupsOf(named, ({ name }) => nameKey(name)).values()) {
    for (const pupil of namesakes) pupil.namesakes = namesakes;
  }
  return pupils;
}

/** A form may ask "can it cross?" in a column of its own, and leave the route blank for a no. */
export async function leaveBlanksToTeacher(answers: Answer[], puzzles: Puzzle[], grader: Grader) {
  const blocked = await grader.blockedAmong(puzzles);
  for (const answer of answers) {
    if (answer.row.typed || !isBlank(answer.text) || !blocked.has(answer.puzzle)) continue;
    answer.points = null;
    answer.comment =
      "a blank may mean “no route” here, as the table has a filled column that is not used. If the form asks that in another column, first choose that column for this puzzle too, under Columns";
  }
}
