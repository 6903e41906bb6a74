// Queries to start from, by the name on their button.
import { byId, element, isEnabled, onClick } from "./dom";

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

/** An example takes the place of what was typed, so a button brings that back, latest first. */
export function offerExamples(query: HTMLTextAreaElement, run: () => unknown): void {
  const drafts: string[] = [];
  const show = (sql: string) => {
    query.value = sql;
    byId("restore").hidden = drafts.length === 0;
  };
  const isWorthKeeping = (sql: string) => sql.trim() && !Object.values(EXAMPLES).includes(sql);

  for (const [title, sql] of Object.entries(EXAMPLES)) {
    const button = element("button", "small", title);
    button.addEventListener("click", () => {
      if (!isEnabled(button)) return;
      if (isWorthKeeping(query.value)) drafts.push(query.value);
      show(sql);
      run();
    });
    byId("examples").append(button);
  }
  onClick("restore", () => {
    const draft = drafts.pop() ?? "";
    if (isWorthKeeping(query.value)) drafts.unshift(query.value);
    show(draft);
  });
  show(query.value || EXAMPLES.Solve);
}
