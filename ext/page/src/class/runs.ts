// Runs of columns. A run has one wording, with each puzzle's name or number in it.
import type { Puzzle } from "../print/paper";
import { keyOf, type Row } from "./csv";
import { doubtAboutRoutes, positionsIn } from "./fit";
import { numbersOf } from "./set";

const NUMBER = /\d+(?:[.,]\d+)*/g;
/** Stands for the puzzle in a wording. No key of a heading has a line break. */
const PUZZLE = "\n";

export interface Run {
  /** "exact" if the headings are the very names, and "mixed" if they only have in common that they hold one. */
  kind: "exact" | "named" | "numbered" | "mixed";
  /** The place of each column's puzzle, or -1 for a number that the set lacks. */
  places: Map<number, number>;
}

/** The one puzzle that a text names, and the words around that name. "a-10" does not name "a-1". */
function mentionIn(text: string, names: string[]): { place: number; around: string[] } | undefined {
  const key = keyOf(text);
  const found = names.flatMap((name, place) => {
    if (!key.includes(name)) return [];
    const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const around = key.split(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "u"));
    return around.length > 1 ? { place, around } : [];
  });
  return found.find(({ place }) =>
    found.every((other) => names[place].includes(names[other.place])),
  );
}

export function runsIn(headings: string[], puzzles: Puzzle[]): Run[] {
  const names = puzzles.map(({ name }) => keyOf(name));
  const numbers = numbersOf(puzzles) ?? puzzles.map((_, place) => place + 1);
  const runs = new Map<string, Run>();
  const mixed: Run = { kind: "mixed", places: new Map() };
  const add = (kind: Run["kind"], around: string[], column: number, place: number) => {
    const wording = kind + around.join(PUZZLE).replace(NUMBER, "#"); // Canvas numbers each question too
    const run = runs.get(wording) ?? { kind, places: new Map() };
    runs.set(wording, run);
    run.places.set(column, place);
  };
  for (const [column, heading] of headings.entries()) {
    const mention = mentionIn(heading, names);
    if (mention) {
      add(mention.around.join("") ? "named" : "exact", mention.around, column, mention.place);
      if (![...mixed.places.values()].includes(mention.place))
        mixed.places.set(column, mention.place);
      continue;
    }
    const key = keyOf(heading);
    for (const { 0: number, index } of [...key.matchAll(NUMBER)].slice(0, 20)) {
      const around = [key.slice(0, index), key.slice(index + number.length)];
      add("numbered", around, column, numbers.map(String).indexOf(number.replace(/^0+\B/, "")));
    }
  }
  const puzzlesIn = ({ places }: Run) =>
    new Set([...places.values()].filter((place) => place >= 0)).size;
  const found = [...runs.values()].filter(
    (run) => run.kind === "exact" || puzzlesIn(run) >= Math.min(2, puzzles.length),
  );
  const isNew = found.every(({ places }) =>
    [...mixed.places.keys()].some((column) => !places.has(column)),
  );
  return mixed.places.size > 0 && isNew ? [...found, mixed] : found;
}

function cellsOf({ places }: Run, rows: Row[]): { puzzle: number; text: string }[] {
  const known = [...places].filter(([, puzzle]) => puzzle >= 0);
  return rows.flatMap(({ cells }) =>
    known.map(([column, puzzle]) => ({ puzzle, text: cells[column] ?? "" })),
  );
}

/** Numbers say less than names. The columns may hold the quiz's right answers, or be in another order. */
function canTrustNumbers(run: Run, runs: Run[], rows: Row[], puzzles: Puzzle[]): boolean {
  const names = puzzles.map(({ name }) => keyOf(name));
  const places = [...run.places.values()];
  const isWhole = places.length === puzzles.length && !places.includes(-1);
  const isShuffled = runs
    .flatMap((each) => cellsOf(each, rows))
    .some(({ puzzle, text }) => (mentionIn(text, names)?.place ?? puzzle) !== puzzle);
  const versions = new Set(rows.map((row) => JSON.stringify(cellsOf(run, [row]))));
  const mayBeTheKey = versions.size === 1 && !doubtAboutRoutes(puzzles, cellsOf(run, rows));
  return isWhole && !isShuffled && !mayBeTheKey;
}

/** The run with the answers, if that is beyond doubt. Points, questions and comments hold no routes. */
export function certainRun(runs: Run[], rows: Row[], puzzles: Puzzle[]): Run | undefined {
  const withRoutes = runs.filter(
    (run) => run.kind !== "mixed" && cellsOf(run, rows).some(({ text }) => positionsIn(text)),
  );
  const exact = (withRoutes.length > 0 ? withRoutes : runs).find(({ kind }) => kind === "exact");
  if (exact || withRoutes.length !== 1) return exact;
  const [run] = withRoutes;
  const isLone = run.places.size === 1;
  if (isLone || (run.kind === "numbered" && !canTrustNumbers(run, runs, rows, puzzles)))
    return undefined;
  return run;
}
