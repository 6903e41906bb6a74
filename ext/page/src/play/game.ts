// A game in hand. It keeps only the positions played: every verdict and picture is the extension's.
import type { Connection } from "../database/connection";

/** Where the frog is after the legal part of the route. ?1 is the river and ?2 the route. */
const FROG = `
  WITH walk(legal) AS MATERIALIZED (SELECT frog_route_prefix(?1, ?2)),
  frog(legal, position, jump) AS (
    SELECT legal, legal ->> '$[#-1]', coalesce((legal ->> '$[#-1]') - (legal ->> '$[#-2]'), 0) FROM walk)`;

const MOVES = `${FROG}
  SELECT value AS change, jump + value AS length, position + jump + value AS target,
    frog_route_prefix(?1, json_insert(legal, '$[#]', position + jump + value)) <> legal AS lands
  FROM frog, json_each('[-1,0,1]') WHERE length > 0 AND typeof(target) = 'integer'`;

const STATE = `SELECT CASE WHEN frog_route_error(?1, ?2) IS NULL THEN 'crossed'
  WHEN frog_route_prefix(?1, ?2) = ?2 THEN 'playing' ELSE 'wrong' END`;

export interface Move {
  change: string;
  length: string;
  target: string;
  lands: "0" | "1";
}

/** How a game was ended without a route. Either way, the solution is shown. */
type Ending = "gave up" | "no route";

export type State = "playing" | "stuck" | "wrong" | "crossed" | Ending;

/** What a game needs to go on after a reload. `jumps` are the positions after the first stone. */
export interface Progress {
  jumps: string[];
  ending?: Ending;
  /** What Start again set aside, which Undo brings back. */
  before?: Progress;
}

export class Game {
  private constructor(
    private readonly db: Connection,
    /** As compact JSON. */
    readonly stones: string,
    readonly size: number,
    private readonly start: string,
    public progress: Progress,
  ) {}

  static async on(db: Connection, stones: string, progress?: Progress): Promise<Game> {
    const [{ size, start }] = await db.rows<{ size: string; start: string }>(
      "SELECT json_array_length(?1) AS size, ?1 ->> 0 AS start",
      stones,
    );
    return new Game(db, stones, Number(size), start, progress ?? { jumps: [] });
  }

  /** The stone that the frog last jumped to, or tried to. */
  get position(): string {
    return this.progress.jumps.at(-1) ?? this.start;
  }

  /** What to hand in. */
  get answer(): string {
    return this.progress.ending === "no route" ? "no route" : this.route;
  }

  get hasBegun(): boolean {
    return this.progress.ending !== undefined || this.progress.jumps.length > 0;
  }

  get canUndo(): boolean {
    return this.hasBegun || this.progress.before !== undefined;
  }

  jumpTo(position: string): void {
    this.progress.jumps.push(position);
  }

  undo(): void {
    const { jumps, ending, before } = this.progress;
    if (before && !this.hasBegun) this.progress = before;
    else this.progress = { jumps: ending ? jumps : jumps.slice(0, -1), before };
  }

  restart(): void {
    this.progress = { jumps: [], before: this.progress };
  }

  giveUp(): void {
    this.progress.ending = "gave up";
  }

  /** Ends the game if the claim is right, and returns whether it is. */
  async claimNoRoute(): Promise<boolean> {
    const isRight = (await this.ask("SELECT can_cross(?1)")) === "0";
    if (isRight) this.progress.ending = "no route";
    return isRight;
  }

  async look(): Promise<{ state: State; moves: Move[] }> {
    const state = this.progress.ending ?? ((await this.ask(STATE)) as State);
    if (state !== "playing") return { state, moves: [] };
    const moves = await this.db.rows<Move>(MOVES, this.stones, this.route);
    return moves.some((move) => move.lands === "1")
      ? { state, moves }
      : { state: "stuck", moves: [] };
  }

  /** The attempt so far, or the solution once the game has ended that way. */
  picture(...modifiers: string[]): Promise<string> {
    const all = this.progress.ending ? [...modifiers, "solution"] : modifiers;
    const sql = `SELECT frog_svg(?, ?${", ?".repeat(all.length)})`;
    return this.db.text(sql, this.stones, this.route, ...all);
  }

  /** The next position on the best route, if there is a way on. */
  hint(): Promise<string | null> {
    return this.ask(`${FROG} SELECT frog_hint(?1, position, jump) FROM frog`);
  }

  bestRoute(): Promise<string | null> {
    return this.ask("SELECT frog_route(?1)");
  }

  private get route(): string {
    return `[${[this.start, ...this.progress.jumps].join(",")}]`;
  }

  private ask(sql: string): Promise<string | null> {
    return this.db.value(sql, this.stones, this.route);
  }
}
