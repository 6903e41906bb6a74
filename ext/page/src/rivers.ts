// Gets rivers from the extension: reads what a player gives, and makes new ones.
import type { Connection } from "./connection";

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
  // After its last semicolon, a message advises someone who writes SQL. A test holds it to that.
  if (error) throw new Error(`${error.replace(/; [^;]*$/, "")}. ${advice}`);
  return db.text("SELECT frog_json(?1)", text);
}

/**
 * A new river that is none of those `taken`. If it can, it passes over those that always taking the
 * longest jump would solve.
 */
export async function makeRiver(
  db: Connection,
  size: number,
  kind: string,
  taken = new Set<string>(),
): Promise<string> {
  let tooEasy: string | undefined;
  for (let tries = Math.ceil(3000 / size); tries > 0; tries--) {
    const river = await db.text("SELECT frog_generate(?1, random(), ?2)", String(size), kind);
    if (taken.has(river)) continue;
    if ((await db.value(LONGEST_JUMP_SOLVES, river)) !== "1") return river;
    tooEasy ??= river;
  }
  if (tooEasy) return tooEasy;
  throw new Error(`there are too few different puzzles of ${size} stones. Choose more stones`);
}
