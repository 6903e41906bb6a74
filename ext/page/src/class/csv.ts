// Tables as spreadsheets save them, copy them and open them.
import Papa from "papaparse";
import { bytesOf, download } from "../dom";

const MAX_MB = 10;
const DELIMITERS = ["\t", ";", ","];
/** How far down the headings may lie, below a title. */
export const TOP_ROWS = 10;

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  cells: string[];
}

export interface Grid {
  /** All rows that are not empty. */
  rows: Row[];
  /** The place among them of the headings. */
  headings: number;
}

/** Headings match whatever their letter case and their spacing. */
export function headingKey(heading: string): string {
  return heading.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** `wayOut` is the advice for a file that is not UTF-8. */
export async function textOf(file: File, wayOut: string): Promise<string> {
  if (file.size > MAX_MB * 1e6) throw new Error(`it is over the limit of ${MAX_MB} MB`);
  const bytes = await bytesOf(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not a CSV file in UTF-8. ${wayOut}`);
  }
}

function numbered(lines: string[][]): Row[] {
  return lines
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
}

/** Up to its last cell that is not empty. */
function widthOf(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim()) + 1;
}

/** The first row that is no title: it has two known headings, or is as wide as most rows. -1 if none is. */
function headingsAmong(top: string[][], isKnown: (heading: string) => boolean): number {
  const usual = top.map(widthOf).sort((a, b) => a - b)[Math.floor(top.length / 2)];
  const spans = (cells: string[]) =>
    usual > 1 && widthOf(cells) >= usual && cells.filter((cell) => cell.trim()).length > 1;
  return top.findIndex((cells) => cells.filter(isKnown).length > 1 || spans(cells));
}

/** Whether a cell of several lines is really whole rows, between two stray quotes. */
function swallowsRows({ cells }: Row, delimiter: string, width: number): boolean {
  return cells.some((cell, column) => {
    if (!cell.includes("\n")) return false;
    const lines = cell.split("\n");
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const endsItsRow = column + first.split(delimiter).length === width;
    const startsAnother = last.split(delimiter).length === column + 1 && /\p{L}/u.test(last);
    return cells.length !== width || (endsItsRow && startsAnother);
  });
}

function split(text: string, delimiter: string, headings: number): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const rows = numbered(data);
  if (delimiter === "\t") {
    // A spreadsheet copies a quote as it was typed. If each line is a whole row, quotes are just text.
    const lines = numbered(Papa.parse<string[]>(text, { delimiter, fastMode: true }).data);
    const widths = (some: Row[]) => some.slice(headings).map(({ cells }) => cells.length);
    const isMisread = errors.length > 0 || widths(rows).join() !== widths(lines).join();
    if (isMisread && new Set(widths(lines)).size === 1) return lines;
  }
  if (errors.length > 0) {
    const [{ row = 0, code }] = errors;
    const fault = code === "MissingQuotes" ? "is not closed" : "starts a cell, and does not end it";
    throw new Error(`row ${row + 1} has a double quote that ${fault}. Remove it`);
  }
  const width = rows[headings]?.cells.length;
  const swallower = rows.slice(headings + 1).find((row) => swallowsRows(row, delimiter, width));
  if (swallower) {
    throw new Error(
      `row ${swallower.number} has a double quote that takes the next line into its cell. Remove the quote, or the line break`,
    );
  }
  return rows;
}

/**
 * Routes are full of commas, so counting does not show the separator. It is the one that finds the
 * headings soonest, and then the one with the most that `isKnown`.
 */
export function gridOf(given: string, isKnown: (heading: string) => boolean): Grid {
  if (given.length > MAX_MB * 1e6) throw new Error(`it is over the limit of ${MAX_MB} MB`);
  const text = given.replace(/\r\n?/g, "\n"); // Papa Parse takes one kind of line end in a file
  const readings = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 100 * TOP_ROWS });
    const top = numbered(data)
      .slice(0, TOP_ROWS)
      .map(({ cells }) => cells);
    const headings = headingsAmong(top, isKnown);
    return headings < 0 ? [] : { delimiter, headings, known: top[headings].filter(isKnown).length };
  }).sort((a, b) => a.headings - b.headings || b.known - a.known);
  const { delimiter, headings } = readings[0] ?? { delimiter: ",", headings: 0 };
  const rows = split(text, delimiter, headings);
  if (rows.length === 0) throw new Error("it is empty");
  return { rows, headings };
}

/** The rows below the headings. It throws if one has a cell under no heading. */
export function bodyOf({ rows, headings }: Grid): Row[] {
  const body = rows.slice(headings + 1);
  const long =
    rows[headings] && body.find(({ cells }) => widthOf(cells) > rows[headings].cells.length);
  if (long) {
    throw new Error(
      `row ${long.number} has more cells than there are headings. Put a list with commas in double quotes, and give each column a heading`,
    );
  }
  return body;
}

/** The byte-order mark tells a spreadsheet that the file is UTF-8. Returns what to tell the user. */
export function downloadCsv(name: string, rows: (string | number)[][]): string {
  const text = Papa.unparse(rows, {
    escapeFormulae: /^\s*[=+\-@]/,
    quotes: (cell) => typeof cell === "string" && /[;\t]/.test(cell), // other separators of spreadsheets
  });
  return download(`${name.replace(/[\\/:*?"<>|]/g, "-")}.csv`, "text/csv", `\uFEFF${text}\r\n`);
}
