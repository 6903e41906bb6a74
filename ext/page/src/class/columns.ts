// What each column of a table of answers holds, as far as its heading says.
import type { Puzzle } from "../paper";
import { keyOf } from "./csv";

/** A number is the place in the set of the puzzle whose answers the column holds. */
export type Role = "" | "pupil" | "puzzle" | "route" | number;

const HEADINGS = {
  pupil:
    /^(what is )?(your )?(full |first |last |sur|family |given |(pupil|student)(['’]?s)? )?name$|^(pupil|student)$/,
  puzzle: /^puzzle(['’]s)?( name)?$/,
  route: /^(your )?(route|answer|response)$/,
};

/** Whether the name stands in the heading as whole words: "a-1" does not in "a-10". */
function mentions(heading: string, name: string): boolean {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "u").test(heading);
}

export function roleOf(heading: string, puzzles: Puzzle[]): Role {
  const key = keyOf(heading);
  const names = puzzles.map(({ name }) => keyOf(name));
  if (names.includes(key)) return names.indexOf(key);
  for (const role of ["pupil", "puzzle", "route"] as const) {
    if (HEADINGS[role].test(key.replace(/ ?[:?*]$/, ""))) return role;
  }
  const found = names.filter((name) => key.includes(name) && mentions(key, name));
  const longest = found.find((name) => found.every((other) => name.includes(other)));
  return longest === undefined ? "" : names.indexOf(longest);
}

export function guessRoles(headings: string[], puzzles: Puzzle[]): Role[] {
  const roles = headings.map((heading) => roleOf(heading, puzzles));
  const hasOwnColumn = (role: number) => headings.map(keyOf).includes(keyOf(puzzles[role].name));
  // A form may have "a-1 [Score]" beside "a-1".
  return roles.map((role, column) => {
    if (typeof role !== "number") return role;
    return hasOwnColumn(role) && keyOf(headings[column]) !== keyOf(puzzles[role].name) ? "" : role;
  });
}

/** The columns of a run such as "Response 1", "Response 2", if it has one for each puzzle. */
export function numberedRun(headings: string[], count: number): number[] | undefined {
  const keys = headings.map(keyOf);
  const firsts = keys.filter((key) => /^\D*1$/.test(key));
  // Moodle may have "Question 1" and "Right answer 1" too.
  firsts.sort((a, b) => Number(b.startsWith("response")) - Number(a.startsWith("response")));
  for (const first of firsts) {
    const run = Array.from({ length: count + 1 }, (_, n) =>
      keys.indexOf(first.slice(0, -1) + (n + 1)),
    );
    if (run.indexOf(-1) === count) return run.slice(0, -1);
  }
}

/** What the teacher must settle before the answers can be marked, if anything. */
export function questionAbout(roles: Role[], puzzles: Puzzle[]): string | undefined {
  const count = (role: Role) => roles.filter((each) => each === role).length;
  if (count("pupil") === 0) return "Which column has the pupils' names?";
  const twice = puzzles.find((_, place) => count(place) > 1);
  if (twice) return `Several columns are taken for ${twice.name}. Which has its answers?`;
  const isByPupil = roles.some((role) => typeof role === "number");
  if (count("puzzle") + count("route") === 0) {
    return isByPupil
      ? undefined
      : "No heading names a puzzle of this set. Which column has the answers to which puzzle?";
  }
  if (isByPupil)
    return "Is there a row for each pupil, or for each answer? Keep only the columns of one.";
  if (count("puzzle") !== 1) return "Which one column has the puzzles' names?";
  if (count("route") !== 1) return "Which one column has the routes?";
}
