// Lays puzzles and their key out on pages.
import type { Connection } from "../database/connection";
import { element, parseSvg, spacedOut } from "../dom";

/** Past this, the extension's picture leaves stones out. */
export const MAX_PRINTED_STONES = 100;

/** The first is a sheet's own width. A picture laid out for a later one is printed smaller. */
const WIDTHS = [700, 850, 1000, 1150];
/** As in paper.css. `room` is what both A4 and Letter have below a page's heading. */
const MM = { width: 180, room: 216, name: 9, printedLine: 5, writtenLine: 8 };
const LETTERS_IN_A_LINE = { printed: 85, written: 55 };

const RULE =
  "Get the frog to the last stone. Its first jump is 1, and each later one is as long as the last, or 1 shorter " +
  "or longer. It only goes forward, must land on a stone, and may skip stones. Hand in the stones that it " +
  "stands on, as in 0, 1, 3, 5, or write “no route”. A number in brackets is the jump across a wide gap.";
const KEY =
  "Filled stones are on the best route, or on a farthest try, which ends at the square. Crosses show where " +
  "that try’s next jumps end. Triangles are traps, and dots are out of reach. Any other legal route is right too.";

export interface Puzzle {
  name: string;
  stones: string;
}

/** A puzzle as it is printed, and its height in millimetres. */
async function figure(
  db: Connection,
  { name, stones }: Puzzle,
  isKey: boolean,
): Promise<[HTMLElement, number]> {
  const size = Number(await db.text("SELECT json_array_length(?1)", stones));
  if (size > MAX_PRINTED_STONES) {
    throw new Error(
      `a printed river has at most ${MAX_PRINTED_STONES} stones, and this has ${size}`,
    );
  }
  // A pupil gets room for every stone, so that the room says nothing about the route.
  const list = isKey
    ? await db.text("SELECT coalesce(frog_route(?1), 'no route')", stones)
    : stones;
  const text = spacedOut(list);
  const lineHeight = isKey ? MM.printedLine : MM.writtenLine;
  const wanted = isKey
    ? Math.ceil(text.length / LETTERS_IN_A_LINE.printed)
    : Math.ceil((text.length + 10) / LETTERS_IN_A_LINE.written);

  for (const width of WIDTHS) {
    const sql = `SELECT frog_svg(?1, NULL, ?2, 'bare'${isKey ? ", 'solution'" : ""})`;
    const picture = parseSvg(await db.text(sql, stones, `width ${width}`));
    const height = MM.name + (Number(picture.getAttribute("height")) * MM.width) / width;
    const lines = Math.min(wanted, Math.floor((MM.room - height) / lineHeight));
    if (lines < (width === WIDTHS.at(-1) && !isKey ? 1 : wanted)) continue;
    const blank = (_: unknown, line: number) =>
      element("p", "blank", line ? "" : "Route, or “no route”:");
    const below = isKey ? [element("p", "", text)] : Array.from({ length: lines }, blank);
    const made = element("figure", "", element("h3", "", name), picture, ...below);
    return [made, height + lines * lineHeight];
  }
  throw new Error(
    "a printed river must fit one page, and this one's positions are too long for that",
  );
}

function newPage(isKey: boolean): HTMLElement {
  const title = isKey ? ["Frog Jump: the key"] : ["Frog Jump", element("span", "blank", "Name:")];
  return element("section", "", element("h2", "", ...title), element("p", "", isKey ? KEY : RULE));
}

/**
 * The puzzles as handed out, or their key. It throws if a river is too long to print whole. The pages
 * are filled here, as not every browser can repeat a heading on each.
 */
export async function pagesOf(
  db: Connection,
  puzzles: Puzzle[],
  isKey: boolean,
): Promise<HTMLElement> {
  const pages = element("div", "");
  let room = 0;
  for (const puzzle of puzzles) {
    const [made, height] = await figure(db, puzzle, isKey);
    if (height > room) {
      pages.append(newPage(isKey));
      room = MM.room;
    }
    pages.lastElementChild?.append(made);
    room -= height;
  }
  return pages;
}
