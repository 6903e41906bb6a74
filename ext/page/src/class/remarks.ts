// What the teacher should know about the marks, in words.
import { listed } from "../dom";
import type { Puzzle } from "../print/paper";
import type { Pupil } from "./pupils";

/** A longer list is cut, or a thousand rows of one name would each list the others. */
const MOST_LISTED = 12;

function someOf(items: string[], count = items.length): string {
  const shown = items.slice(0, MOST_LISTED);
  return listed(count > shown.length ? [...shown, `${count - shown.length} more`] : shown);
}

/** "row 2", or "rows 2, 3 and 4". */
export function originOf({ rows }: Pupil): string {
  if (rows.length === 1) return rows[0].origin;
  return `rows ${someOf(rows.map(({ origin }) => origin.replace("row ", "")))}`;
}

/** Where the others of this name start, if there are any. */
export function namesakesOf(pupil: Pupil): string {
  const others = pupil.namesakes.slice(0, MOST_LISTED + 1).filter((other) => other !== pupil);
  const origins = others.map(({ rows }) => rows[0].origin);
  return someOf(origins, pupil.namesakes.length - 1);
}

function contestsOf({ answers }: Pupil): string[] {
  return answers
    .filter((rivals) => rivals.length > 1)
    .map((rivals) => `the best of ${someOf(rivals.map(({ row }) => row.origin))} counts`);
}

export function remarksOn(pupil: Pupil, puzzles: Puzzle[]): string[] {
  const [{ origin, name, puzzleName }] = pupil.rows;
  const namesakes = namesakesOf(pupil);
  const lacked = puzzles.filter((_, place) => pupil.answers[place][0].isMissing);
  const hasRowsForPuzzles = puzzleName !== undefined;
  return [
    !name && `${origin} has no name`,
    namesakes && `${origin} has the same name as ${namesakes}`,
    pupil.misfit && `${originOf(pupil)} may be for another set: ${pupil.misfit}`,
    pupil.isAllBlank && `there is no answer in ${originOf(pupil)}`,
    ...pupil.strays.map(
      (row) => `${row.origin} is not counted, as this set has no puzzle “${row.puzzleName}”`,
    ),
    ...contestsOf(pupil),
    hasRowsForPuzzles &&
      lacked.length > 0 &&
      `there is no row for ${someOf(lacked.map((puzzle) => puzzle.name))}`,
  ].filter((remark): remark is string => Boolean(remark));
}

export function remarksOnAll(pupils: Pupil[], puzzles: Puzzle[]): string[] {
  const unmarked = puzzles.filter((_, place) =>
    pupils.some(({ answers }) => answers[place][0].isMissing && answers[place][0].points === null),
  );
  return [
    unmarked.length > 0 &&
      `Some pupils have no answer to ${someOf(unmarked.map(({ name }) => name))}, and so no mark. If a column has those answers, choose it under Columns`,
    pupils.some(({ misfit }) => misfit) &&
      "Some answers seem to be for another set. Short answers, such as “no”, fit any set, so other rows may be old too",
    pupils.some((pupil) => contestsOf(pupil).length > 0) &&
      "Some rows of one name answer the same puzzle. If they are different pupils’, choose the column that tells them apart as an id, under Columns",
  ].filter((remark): remark is string => Boolean(remark));
}
