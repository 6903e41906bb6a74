// What each column of a table of answers holds.
import type { Puzzle } from "../print/paper";
import { keyOf } from "./csv";
import type { Run } from "./runs";

/** A number is the place in the set of the puzzle whose answers the column holds. */
export type Role = "" | "pupil" | "id" | "puzzle" | "route" | number;

const HEADINGS: [Role, RegExp][] = [
  [
    "pupil",
    /^(what is )?(your )?(full |first |last |fore|sur|family |given |(pupil|student)(['’]?s)? )?name$/,
  ],
  ["pupil", /^(pupil|student)$/],
  ["id", /^(your |pupil |student |sis[ _])?(id( number)?|e-?mail( address)?|user ?name)$/],
  ["puzzle", /^puzzle(['’]s)?( name)?$/],
  ["route", /^(your )?(route|answer|response)$/],
];

/** The role that a heading gives its column without the help of other headings. */
export function roleOf(heading: string, puzzles: Puzzle[]): Role {
  const key = keyOf(heading);
  const place = puzzles.findIndex(({ name }) => keyOf(name) === key);
  if (place >= 0) return place;
  return HEADINGS.find(([, pattern]) => pattern.test(key.replace(/ ?[:?*]$/, "")))?.[0] ?? "";
}

/** The same roles for the pupil, and the answers from this run alone. */
export function withRun(roles: Role[], run: Run | undefined): Role[] {
  return roles.map((role, column) => {
    const place = run?.places.get(column) ?? -1;
    if (place >= 0) return place;
    return role === "pupil" || role === "id" ? role : "";
  });
}

/** What the teacher must settle before the answers can be marked, if anything. */
export function questionAbout(roles: Role[], puzzles: Puzzle[]): string | undefined {
  const count = (role: Role) => roles.filter((each) => each === role).length;
  const isByPupil = roles.some((role) => typeof role === "number");
  const isByAnswer = count("puzzle") + count("route") > 0;
  if (count("pupil") === 0) return "Which column has the pupils' names?";
  if (!isByPupil && !isByAnswer) return "Which columns have the pupils' answers?";
  const twice = puzzles.find((_, place) => count(place) > 1);
  if (twice) return `Several columns are taken for ${twice.name}. Which has its answers?`;
  if (!isByAnswer) return undefined;
  if (isByPupil)
    return "Is there a row for each pupil, or for each answer? Keep only the columns of one.";
  if (count("puzzle") !== 1) return "Which one column has the puzzles' names?";
  if (count("route") !== 1) return "Which one column has the routes?";
}
