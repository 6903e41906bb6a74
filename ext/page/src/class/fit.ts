// Whether answers were given to this set's rivers at all.
import { quoted } from "../dom";
import type { Puzzle } from "../print/paper";
import type { Written } from "./grader";
import { NAME_ENDING } from "./set";

/** The positions, without their signs, if the text looks like a route. */
function positionsIn(text: string): string[] {
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.length > 2 && !/\p{L}/u.test(text.replace(/yes|to/gi, "")) ? numbers : [];
}

/** Gives why these answers seem to be for other rivers, if they do. */
type RouteCheck = (answers: Written[]) => string | undefined;

/** Pupils go wrong, but mostly on stones. */
export function routeCheckFor(puzzles: Puzzle[]): RouteCheck {
  const stones = puzzles.map((puzzle) => new Set(puzzle.stones.match(/\d+/g)));
  return (answers) => {
    const routes = answers
      .map((answer) => ({ ...answer, positions: positionsIn(answer.text) }))
      .filter(({ positions }) => positions.length > 0);
    const misfits = routes.filter(({ puzzle, positions }) =>
      positions.some((at) => !stones[puzzle].has(at)),
    );
    if (misfits.length * 2 <= routes.length) return undefined;
    return `${misfits.length} of ${routes.length} routes leave the stones, as in ${quoted(misfits[0].text)}`;
  };
}

/** Why a table with these cells seems to be for another set, if it does. One mistyped name is not enough. */
export function doubtAboutNames(puzzles: Puzzle[], cells: string[]): string | undefined {
  const codesIn = (texts: string[]) =>
    texts.flatMap((text) => NAME_ENDING.exec(text)?.[1].toUpperCase() ?? []);
  const [own, named] = [codesIn(puzzles.map(({ name }) => name)), codesIn(cells)];
  if (named.length === 0 || named.some((code) => own.includes(code))) return undefined;
  return `The table names another set, ${named[0]}`;
}
