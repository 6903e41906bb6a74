// Whether answers were given to this set's rivers at all.
import type { Puzzle } from "../print/paper";
import { NAME_ENDING } from "./set";

/** The positions, without their signs, if the text looks like a route. Points, as in 0.00 / 10, mix separators. */
export function positionsIn(text: string): string[] | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const gaps = text.split(/\d+/).slice(1, -1);
  const separators = new Set(gaps.map((gap) => gap.replace(/(?<=.)-$/, "").trim()));
  const hasWords = /\p{L}/u.test(text.replace(/yes|to/gi, ""));
  return numbers.length > 2 && separators.size === 1 && !hasWords ? numbers : undefined;
}

/** Why these answers seem to be for other rivers, if they do. Pupils go wrong, but they go wrong on stones. */
export function doubtAboutRoutes(
  puzzles: Puzzle[],
  answers: { puzzle: number; text: string }[],
): string | undefined {
  const stones = puzzles.map((puzzle) => new Set(puzzle.stones.match(/\d+/g)));
  const fits = answers.flatMap(
    ({ puzzle, text }) =>
      positionsIn(text)?.every((position) => stones[puzzle].has(position)) ?? [],
  );
  const misfits = fits.filter((fit) => !fit).length;
  if (misfits < 2 || misfits * 2 <= fits.length) return undefined;
  return `${misfits} of the ${fits.length} routes do not fit these rivers, so they seem to be for another set, or in another order`;
}

/** Why a table with these cells seems to be for another set, if it does. One mistyped name is not enough. */
export function doubtAboutNames(puzzles: Puzzle[], cells: string[]): string | undefined {
  const codesIn = (texts: string[]) =>
    texts.flatMap((text) => NAME_ENDING.exec(text)?.[1].toUpperCase() ?? []);
  const [own, named] = [codesIn(puzzles.map(({ name }) => name)), codesIn(cells)];
  if (named.length === 0 || named.some((code) => own.includes(code))) return undefined;
  return `The table names another set, ${named[0]}`;
}
