// What each column of a table of answers holds.
import type { Puzzle } from "../print/paper";
import { headingKey } from "./csv";

/** A number is the place in the set of the puzzle whose answers the column holds. */
export type Role = "" | "pupil" | "id" | "puzzle" | "route" | number;

const HEADINGS: [Role, RegExp][] = [
  [
    "pupil",
    /^(what is )?(your )?(full |first |last |fore|sur|family |given |(pupil|student)(['’]?s)? )?name$/,
  ],
  ["pupil", /^(pupil|student)$/],
  ["id", /^(your |pupil |student |sis[ _])?(id( number)?|e-?mail( address)?|user ?name)$/],
];

export function holdsAnswers(role: Role): boolean {
  return role !== "" && role !== "pupil" && role !== "id";
}

/** The role that a heading gives its column without the help of other headings. */
export function roleOf(heading: string, puzzles: Puzzle[]): Role {
  const key = headingKey(heading);
  const place = puzzles.findIndex(({ name }) => headingKey(name) === key);
  if (place >= 0) return place;
  if (key === "puzzle" || key === "route") return key;
  return HEADINGS.find(([, pattern]) => pattern.test(key.replace(/ ?[:?*]$/, "")))?.[0] ?? "";
}

/** What the headings settle unasked. Two columns with one puzzle's name may not both be answers. */
export function rolesOf(headings: string[], puzzles: Puzzle[]): Role[] {
  const roles = headings.map((heading) => roleOf(heading, puzzles));
  const places = roles.filter((role) => typeof role === "number");
  const hasTwins = new Set(places).size < places.length;
  return roles.map((role) => {
    if (role === "route") return roles.includes("puzzle") ? role : "";
    return hasTwins && typeof role === "number" ? "" : role;
  });
}

/** What the teacher must settle before the answers can be marked, if anything. */
export function questionAbout(roles: Role[]): string | undefined {
  const count = (role: Role) => roles.filter((each) => each === role).length;
  const isByPupil = roles.some((role) => typeof role === "number");
  const isByAnswer = count("puzzle") + count("route") > 0;
  if (count("pupil") === 0) return "Which column has the pupils' names?";
  if (!isByPupil && !isByAnswer) return "Which columns have the pupils' answers?";
  if (!isByAnswer) return undefined;
  if (isByPupil)
    return "Is there a row for each pupil, or for each answer? Keep only the columns of one.";
  if (count("puzzle") !== 1) return "Which one column has the puzzles' names?";
  if (count("route") !== 1) return "Which one column has the routes?";
}
