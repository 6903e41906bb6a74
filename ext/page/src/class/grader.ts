// Marks answers and compares names with the recipe's views. The page has no such rule of its own.
import VIEWS from "../../../../sql/views/marks.sql";
import { Connection } from "../database/connection";
import type { Puzzle } from "../print/paper";

export const MAX_POINTS = 10;
const BATCH = 500;
/** A longer text is no name, and would be slow to fold. */
const MAX_NAME = 500;

const SET_UP = `CREATE TABLE puzzles(name, stones); CREATE TABLE answers(pupil, puzzle, route); ${VIEWS}`;

/** ?1 has the puzzles, and ?2 the answers as pairs of a puzzle's place and a text. */
const FILL = `
  DELETE FROM puzzles; DELETE FROM answers;
  INSERT INTO puzzles SELECT key, value FROM json_each(?1);
  INSERT INTO answers(rowid, puzzle, route) SELECT key, value ->> 0, value ->> 1 FROM json_each(?2);`;

/** ?1 has the names. */
const KEYS = `
  DELETE FROM puzzles; DELETE FROM answers;
  INSERT INTO puzzles(name) SELECT value FROM json_each(?1);
  SELECT name, key FROM marks_names;`;

export interface Written {
  /** The place of its puzzle in the set. */
  puzzle: number;
  text: string;
}

export interface Graded extends Written {
  /** Null if it is left to the teacher. */
  points: number | null;
  comment: string;
}

function riversOf(puzzles: Puzzle[]): string {
  return JSON.stringify(puzzles.map(({ stones }) => stones));
}

export class Grader {
  /** It starts when it is first needed, as most visitors only play. */
  private db: Connection | undefined;

  /** Gives each answer its points and comment. After each batch, `goesOn` is told how many are done. */
  async mark(
    puzzles: Puzzle[],
    answers: Graded[],
    goesOn: (done: number) => boolean,
  ): Promise<void> {
    for (let done = 0; done < answers.length && goesOn(done); done += BATCH) {
      const batch = answers.slice(done, done + BATCH);
      for (const { id, points, comment } of await this.ask("id, points, comment", puzzles, batch)) {
        Object.assign(batch[Number(id)], {
          points: points === null ? null : Number(points),
          comment,
        });
      }
    }
  }

  /** Gives each of these names its key. Names with the same key are one. */
  async nameKeys(names: string[]): Promise<(name: string) => string> {
    const short = [...new Set(names)].filter((name) => name.length <= MAX_NAME);
    const rows = await this.rows<{ name: string; key: string }>(KEYS, JSON.stringify(short));
    const keys = new Map(rows.map(({ name, key }) => [name, key]));
    return (name) => keys.get(name) ?? name;
  }

  /** The places of the puzzles that have no route. */
  async blockedAmong(puzzles: Puzzle[]): Promise<Set<number>> {
    const sql = "SELECT key FROM json_each(?1) WHERE NOT can_cross(value)";
    const rows = await this.rows<{ key: string }>(sql, riversOf(puzzles));
    return new Set(rows.map(({ key }) => Number(key)));
  }

  /** The answer's picture, and the best route of its puzzle, or null if there is none. */
  async detailsOf(puzzles: Puzzle[], answer: Written): Promise<Record<string, string | null>> {
    const route = "(SELECT frog_route(stones) FROM puzzles WHERE name = puzzle) AS route";
    return (await this.ask(`picture, ${route}`, puzzles, [answer]))[0];
  }

  private rows<Row>(sql: string, ...parameters: string[]): Promise<Row[]> {
    const setUp = this.db ? "" : SET_UP;
    this.db ??= new Connection();
    return this.db.rows<Row>(setUp + sql, ...parameters);
  }

  private ask(columns: string, puzzles: Puzzle[], answers: Written[]) {
    return this.rows<Record<string, string | null>>(
      `${FILL} SELECT ${columns} FROM marks`,
      riversOf(puzzles),
      JSON.stringify(answers.map(({ puzzle, text }) => [puzzle, text])),
    );
  }
}
