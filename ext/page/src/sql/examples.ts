// Queries to start from, by the name on their button.
import { buttonFor, byId, isEnabled, onClick } from "../dom";
import { Kept } from "../kept";

const PUZZLES = `VALUES
  ('example 1', '[0,1,3,5,6,8,12,17]'),
  ('example 2', '[0,1,2,3,4,8,9,11]'),
  ('stairs', '[0,1,3,6,10]'),
  ('too fast', '[0,1,3,6,10,11]')`;

export const DEMO = `CREATE TABLE puzzles(name TEXT PRIMARY KEY, stones TEXT); INSERT INTO puzzles ${PUZZLES}`;

const EXAMPLES: Record<string, string> = {
  Solve: `SELECT name, stones, can_cross(stones), frog_route(stones)
FROM puzzles;`,

  "Join paths": `SELECT name, step, position, jump
FROM puzzles, frog_path(stones);`,

  Grade: `WITH answers(route) AS (VALUES ('0 1 3 5 8 12 17'), ('0 1 3 6 12'))
SELECT route, frog_route_error(stones, route) AS fault,
  frog_svg(stones, route) AS marked
FROM puzzles, answers WHERE name = 'example 1';`,

  Generate: `WITH made(stones) AS (SELECT frog_generate(15, 7, 'unique'))
SELECT stones, frog_draw(stones) AS solution FROM made;`,

  "The textbook's table": `SELECT position, group_concat(jump, ' ') AS jumps_that_land,
  max(on_route) AS on_route
FROM puzzles, frog_states(stones) WHERE name = 'example 1'
GROUP BY position;`,
};

/** A user's own file may have no table `puzzles`, or another one, so there an example brings its own. */
function sqlOf(title: string, isDemo: boolean): string {
  const sql = EXAMPLES[title];
  if (isDemo || !sql.includes("FROM puzzles")) return sql;
  const rest = sql.startsWith("WITH ") ? `,\n${sql.slice(5)}` : `\n${sql}`;
  return `WITH puzzles(name, stones) AS (${PUZZLES})${rest}`;
}

function titleOf(sql: string): string | undefined {
  return Object.keys(EXAMPLES).find((title) =>
    [sqlOf(title, true), sqlOf(title, false)].includes(sql),
  );
}

/** The box of SQL. An example takes the place of what was typed, so a button brings that back, latest first. */
export class Editor {
  readonly box = byId<HTMLTextAreaElement>("query");
  private readonly kept = new Kept<{ sql: string; drafts: string[] }>("the SQL");
  private readonly drafts = this.kept.read()?.drafts ?? [];
  private isDemo = true;

  constructor(run: () => unknown) {
    for (const title of Object.keys(EXAMPLES)) {
      const button = buttonFor("small", title, () => {
        if (!isEnabled(button)) return;
        if (this.isWorthKeeping) this.drafts.push(this.box.value);
        this.show(sqlOf(title, this.isDemo));
        run();
      });
      byId("examples").append(button);
    }
    onClick("restore", () => {
      const draft = this.drafts.pop() ?? "";
      if (this.isWorthKeeping) this.drafts.unshift(this.box.value);
      this.show(draft);
    });
    this.box.addEventListener("input", () => this.keep());
    this.show(this.kept.read()?.sql || EXAMPLES.Solve);
  }

  /** Another database is open. */
  suit(isDemo: boolean): void {
    this.isDemo = isDemo;
    const title = titleOf(this.box.value);
    if (title) this.show(sqlOf(title, isDemo));
  }

  private get isWorthKeeping(): boolean {
    return this.box.value.trim() !== "" && titleOf(this.box.value) === undefined;
  }

  private show(sql: string): void {
    this.box.value = sql;
    byId("restore").hidden = this.drafts.length === 0;
    this.keep();
  }

  private keep(): void {
    this.kept.write({ sql: this.box.value, drafts: this.drafts });
  }
}
