// A set of named puzzles: a new one, or one that is read back from its CSV file.
import type { Connection } from "../database/connection";
import type { Puzzle } from "../print/paper";
import { makeRivers } from "../rivers";
import { bodyOf, gridOf, headingKey } from "./csv";

const MAX_OPENED = 200;
const LETTERS = "BCDFGHJKMNPQRSTVWXZ";

/** How the name of any puzzle that this page has made ends. Its group is the set's code. */
export const NAME_ENDING = new RegExp(`\\b([${LETTERS}]{6})-\\d+`, "i");

export interface PuzzleSet {
  name: string;
  puzzles: Puzzle[];
}

export interface Order {
  title: string;
  count: number;
  size: number;
  blockedShare: number;
}

/**
 * Six letters that follow from the texts, so that other rivers get other names. With no vowel they
 * spell nothing, and no spreadsheet takes a name that has them for a date.
 */
export function codeOf(texts: string[]): string {
  let hash = 0;
  for (const letter of texts.join()) hash = (hash * 131 + letter.charCodeAt(0)) % 1_000_000_007;
  const letterAt = (_: unknown, place: number) =>
    LETTERS[Math.floor(hash / LETTERS.length ** place) % LETTERS.length];
  return Array.from({ length: 6 }, letterAt).join("");
}

/** The numbers in which the puzzles' names end, if those tell them apart. */
export function numbersOf(puzzles: Puzzle[]): number[] | undefined {
  const numbers = puzzles.map(({ name }) => Number(/\d+$/.exec(name)?.[0]));
  return numbers.includes(Number.NaN) || new Set(numbers).size < numbers.length
    ? undefined
    : numbers;
}

export async function makeSet(db: Connection, order: Order): Promise<PuzzleSet> {
  // A spreadsheet would take a name that starts with = or + for a formula.
  if (!/^([\p{L}\p{N}]\P{Cc}{0,39})?$/u.test(order.title)) {
    throw new Error("the name must start with a letter or a digit, and have up to 40 characters");
  }
  const blocked = Math.round(order.count * order.blockedShare);
  const made = [
    ...(await makeRivers(db, order.size, "blocked", blocked)),
    ...(await makeRivers(db, order.size, "unique", order.count - blocked)),
  ];
  const rivers: string[] = [];
  while (made.length > 0) rivers.push(...made.splice(Math.random() * made.length, 1));
  const name = `${order.title} ${codeOf(rivers)}`.trim();
  return {
    name,
    puzzles: rivers.map((stones, index) => ({ name: `${name}-${index + 1}`, stones })),
  };
}

export async function readSet(db: Connection, name: string, text: string): Promise<PuzzleSet> {
  const wanted = ["name", "stones"];
  const grid = gridOf(text, (heading) => wanted.includes(headingKey(heading)));
  const headings = grid.rows.findIndex(({ cells }) =>
    wanted.every((heading) => cells.map(headingKey).includes(heading)),
  );
  if (headings < 0) throw new Error("a set needs the columns name and stones");
  const columns = wanted.map((heading) =>
    grid.rows[headings].cells.map(headingKey).indexOf(heading),
  );
  const rows = bodyOf({ ...grid, headings });
  if (rows.length === 0 || rows.length > MAX_OPENED) {
    throw new Error(`a set has from 1 to ${MAX_OPENED} puzzles, and this has ${rows.length}`);
  }
  const puzzles = new Map<string, Puzzle>();
  for (const { number, cells } of rows) {
    const [title, river] = columns.map((column) => (cells[column] ?? "").trim());
    if (!title || puzzles.has(headingKey(title)))
      throw new Error(`row ${number} needs a name of its own`);
    const error = river ? await db.value("SELECT frog_error(?1)", river) : "it is empty";
    if (error) throw new Error(`row ${number} has no river: ${error}`);
    puzzles.set(headingKey(title), {
      name: title,
      stones: await db.text("SELECT frog_json(?1)", river),
    });
  }
  return { name, puzzles: [...puzzles.values()] };
}
