// The choices of answers that a table's headings offer. The columns of one choice, a run, have one
// wording with each puzzle's name or number in it, as in "Response 1" and "Response 2".
import type { Puzzle } from "../print/paper";
import { headingKey } from "./csv";
import { groupsOf } from "./groups";
import { numbersOf } from "./set";

/** A decimal or a list of stones counts as one number, which is no puzzle's. */
const NUMBER = /\d+(?:(?:[.,]|,? )\d+)*/g;

/** A way to read a column's heading: as the words `around` the puzzle at this place in the set. */
interface Reading {
  column: number;
  place: number;
  around: string[];
}

export type Run = Reading[];

/** The one puzzle that a heading names. "a-10" does not name "a-1". */
function readName(key: string, column: number, names: string[]): Reading | undefined {
  const found = names.flatMap((name, place) => {
    if (!key.includes(name)) return [];
    const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const around = key.split(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "u"));
    return around.length > 1 ? { column, place, around } : [];
  });
  return found.find(({ place }) =>
    found.every((other) => names[place].includes(names[other.place])),
  );
}

function readNumbers(key: string, column: number, numbers: number[]): Reading[] {
  return [...key.matchAll(NUMBER)].slice(0, 20).flatMap(({ 0: number, index }) => {
    const place = numbers.map(String).indexOf(number.replace(/^0+\B/, ""));
    const around = [key.slice(0, index), key.slice(index + number.length)];
    return place < 0 ? [] : { column, place, around };
  });
}

/** A run has each puzzle once, so a puzzle's second column of one wording goes into a second run. */
function byWording(readings: Reading[], wordingOf: (reading: Reading) => string): Run[] {
  return [...groupsOf(readings, wordingOf).values()].flatMap((alike) => {
    const byPuzzle = groupsOf(alike, ({ place }) => place);
    return [...groupsOf(alike, (each) => byPuzzle.get(each.place)?.indexOf(each)).values()];
  });
}

/** No column is in two runs. Where it could be, the run with more puzzles gets it. */
export function runsIn(headings: string[], puzzles: Puzzle[]): Run[] {
  const keys = headings.map(headingKey);
  const names = puzzles.map(({ name }) => headingKey(name));
  const numbers = numbersOf(puzzles) ?? puzzles.map((_, place) => place + 1);
  const named = keys.map((key, column) => readName(key, column, names));
  const readings = keys.flatMap(
    (key, column) => named[column] ?? readNumbers(key, column, numbers),
  );
  // Other numbers are no part of a wording, as Canvas gives each question one.
  const found = byWording(readings, ({ around }) => around.join("\n").replace(NUMBER, "#"));
  const runs: Run[] = [];
  const taken = new Set<number>();
  const isTaken = ({ column }: Reading) => taken.has(column);
  for (const run of found.sort((a, b) => b.length - a.length)) {
    if (run.length < Math.min(2, puzzles.length) || run.some(isTaken)) continue;
    runs.push(run);
    for (const { column } of run) taken.add(column);
  }
  // The headings that are left may each name a puzzle in words of their own.
  const left = named.flatMap((reading) => (reading && !isTaken(reading) ? reading : []));
  return [...runs, ...byWording(left, () => "")];
}
