// A game in hand. It only keeps the positions played: every verdict and picture is the extension's.
import type { Connection } from "./connection";

/** Where the frog is after the legal part of the route. ?1 is the river and ?2 the route. */
const FROG = `
  WITH walk(legal) AS MATERIALIZED (SELECT frog_route_prefix(?1, ?2)),
  frog(legal, position, jump) AS (
    SELECT legal, legal ->> '$[#-1]', coalesce((legal ->> '$[#-1]') - (legal ->> '$[#-2]'), 0) FROM walk)`;

export interface Move {
  change: string;
  length: string;
  target: string;
}

export interface View {
  picture: string;
  state: "playing" | "wrong" | "crossed" | "revealed";
  moves: Move[];
}

export class Game {
  private played: string[];
  private isRevealed = false;

  private constructor(
    private readonly db: Connection,
    /** As compact JSON. */
    readonly stones: string,
    start: string,
  ) {
    this.played = [start];
  }

  /** For a river in any form. It throws frogjump's message for anything else. */
  static async read(db: Connection, text: string): Promise<Game> {
    const [{ error }] = await db.rows<{ error: string | null }>(
      "SELECT frog_error(?1) AS error",
      text,
    );
    if (error) throw new Error(error);
    const [{ stones, start }] = await db.rows<{ stones: string; start: string }>(
      "SELECT frog_json(?1) AS stones, frog_json(?1) ->> 0 AS start",
      text,
    );
    return new Game(db, stones, start);
  }

  /** With no kind, it is crossable or blocked by chance, and not even the page knows which. */
  static async make(db: Connection, size: string, kind: string): Promise<Game> {
    const [{ stones }] = await db.rows<{ stones: string }>(
      `SELECT frog_generate(?1, random(), coalesce(nullif(?2, ''), iif(random() & 1, 'crossable', 'blocked'))) AS stones`,
      size,
      kind,
    );
    return Game.read(db, stones);
  }

  get route(): string {
    return `[${this.played.join(",")}]`;
  }

  get canUndo(): boolean {
    return this.isRevealed || this.played.length > 1;
  }

  jump(move: Move): void {
    this.played.push(move.target);
  }

  undo(): void {
    if (this.isRevealed) this.isRevealed = false;
    else if (this.canUndo) this.played.pop();
  }

  restart(): void {
    this.isRevealed = false;
    this.played.length = 1;
  }

  reveal(): void {
    this.isRevealed = true;
  }

  async view(): Promise<View> {
    if (this.isRevealed) {
      return {
        picture: await this.ask("SELECT frog_svg(?1) AS answer"),
        state: "revealed",
        moves: [],
      };
    }
    const [{ picture, state }] = await this.db.rows<Omit<View, "moves">>(
      `SELECT frog_svg(?1, ?2) AS picture, CASE
         WHEN frog_route_error(?1, ?2) IS NULL THEN 'crossed'
         WHEN frog_route_prefix(?1, ?2) = ?2 THEN 'playing' ELSE 'wrong' END AS state`,
      this.stones,
      this.route,
    );
    const moves = await this.db.rows<Move>(
      `${FROG} SELECT value AS change, jump + value AS length, position + jump + value AS target
       FROM frog, json_each('[-1,0,1]') WHERE length > 0 AND typeof(target) = 'integer'`,
      this.stones,
      this.route,
    );
    return { picture, state, moves: state === "playing" ? moves : [] };
  }

  /** The next position on the best route, if there is a way on. */
  hint(): Promise<string | null> {
    return this.ask(`${FROG} SELECT frog_hint(?1, position, jump) AS answer FROM frog`);
  }

  async hasRoute(): Promise<boolean> {
    return (await this.ask("SELECT can_cross(?1) AS answer")) === "1";
  }

  private async ask<Answer = string>(sql: string): Promise<Answer> {
    const [{ answer }] = await this.db.rows<{ answer: Answer }>(sql, this.stones, this.route);
    return answer;
  }
}
