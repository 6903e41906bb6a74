// What is printed. Only #paper is, so a game's jumps and its solution never reach the page.
import type { Connection } from "./connection";
import { byId, element, parseSvg } from "./dom";

/** Past this, the extension's picture leaves stones out. */
export const MAX_PRINTED_STONES = 100;

/** The first is a sheet's own width. A picture laid out for a later one is printed smaller. */
const WIDTHS = [700, 850, 1000, 1150];
/** A picture may be this much higher than wide, and still leave room for the heading. */
const MAX_ASPECT = 1.1;

const RULE =
  "Get the frog to the last stone. Its first jump is 1, and each later one is as long as the last, or 1 shorter " +
  "or longer. It only goes forward, must land on a stone, and may skip stones. Hand in the stones that it " +
  "stands on, as in 0, 1, 3, 5, or write “no route”.";
const KEY =
  "Filled stones are on the best route, or on the farthest try, which ends at the square. Crosses show where " +
  "its next jumps end. Triangles are traps, and dots are out of reach. Any other legal route is right too.";

export interface Puzzle {
  name: string;
  stones: string;
}

async function figure(
  db: Connection,
  { name, stones }: Puzzle,
  isKey: boolean,
): Promise<HTMLElement> {
  const size = Number(await db.text("SELECT json_array_length(?1)", stones));
  if (size > MAX_PRINTED_STONES) {
    throw new Error(
      `a printed river has at most ${MAX_PRINTED_STONES} stones, and this has ${size}`,
    );
  }
  const route = isKey && (await db.text("SELECT coalesce(frog_route(?1), 'no route')", stones));
  const caption = route
    ? element("p", "", route.replace(/[[\]]/g, "").replaceAll(",", ", "))
    : element("p", "blank", "Route, or “no route”:");
  for (const width of WIDTHS) {
    const sql = `SELECT frog_svg(?1, NULL, ?2, 'bare'${isKey ? ", 'solution'" : ""})`;
    const picture = parseSvg(await db.text(sql, stones, `width ${width}`));
    if (Number(picture.getAttribute("height")) > MAX_ASPECT * width) continue;
    return element("figure", "", element("h3", "", name), picture, caption);
  }
  throw new Error(
    "a printed river must fit one page, and this one's positions are too long for that",
  );
}

/** The puzzles as handed out, or their key. It throws if a river is too long to print whole. */
export async function pagesOf(
  db: Connection,
  puzzles: Puzzle[],
  isKey: boolean,
): Promise<HTMLElement> {
  const pages = element(
    "section",
    "",
    element(
      "h2",
      "",
      isKey ? "Frog Jump: the key" : "Frog Jump",
      isKey ? "" : element("span", "blank", "Name:"),
    ),
    element("p", "", isKey ? KEY : RULE),
  );
  for (const puzzle of puzzles) pages.append(await figure(db, puzzle, isKey));
  return pages;
}

export function putOnPaper(...content: (HTMLElement | string)[]): void {
  byId("paper").replaceChildren(...content);
}
