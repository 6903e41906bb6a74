// Gets rivers from the extension: reads what a player gives, and makes new ones.
import type { Connection } from "./database/connection";
import { sentence } from "./dom";

export const MAX_STONES = 50_000;

/** Whether a frog that always takes the longest jump that lands gets across ?1, which starts at 0. */
const LONGEST_JUMP_SOLVES = `
  WITH RECURSIVE stones(position) AS MATERIALIZED (SELECT value FROM json_each(?1)),
  walk(position, jump) AS (
    SELECT 0, 0 UNION ALL
    SELECT position + jump, (
      SELECT max(jump + value) FROM json_each('[-1,0,1]')
      WHERE jump + value > 0 AND position + jump + jump + value IN stones)
    FROM walk WHERE jump IS NOT NULL)
  SELECT max(position) = ?1 ->> '$[#-1]' FROM walk`;

/** A river in any form, as compact JSON. For anything else, it throws words for a player. */
export async function readRiver(db: Connection, text: string): Promise<string> {
  const advice = "A river is a list of rising whole numbers, as in 0, 1, 3, 5";
  if (!text.trim()) throw new Error(`it is empty. ${advice}`);
  const error = await db.value("SELECT frog_error(?1)", text);
  if (error) throw new Error(`${sentence(error)} ${advice}`);
  return db.text("SELECT frog_json(?1)", text);
}

/**
 * Different new rivers. As far as it can, it passes over those that always taking the longest jump
 * would solve. Short rivers nearly all are such, so it draws many more of those.
 */
export async function makeRivers(
  db: Connection,
  size: number,
  kind: string,
  count: number,
): Promise<string[]> {
  if (count === 0) return [];
  const draws = Math.ceil(((count > 1 ? 10 : 1) * 3000) / size);
  const drawn = await db.rows<{ river: string }>(
    "SELECT DISTINCT frog_generate(?1, random(), ?2) AS river FROM generate_series(1, ?3)",
    ...[size, kind, draws].map(String),
  );
  if (drawn.length < count) {
    throw new Error(`there are too few different puzzles of ${size} stones. Choose more stones`);
  }
  const [hard, easy]: string[][] = [[], []];
  for (const { river } of drawn) {
    if (hard.length === count) break;
    ((await db.value(LONGEST_JUMP_SOLVES, river)) === "1" ? easy : hard).push(river);
  }
  return [...hard, ...easy].slice(0, count);
}

export async function makeRiver(db: Connection, size: number, kind: string): Promise<string> {
  return (await makeRivers(db, size, kind, 1))[0];
}
