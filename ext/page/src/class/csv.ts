// Tables as spreadsheets save them, copy them and open them.
import Papa from "papaparse";
import { download } from "../dom";

const MAX_MB = 10;
/** How far down the headings may lie, below a title or empty rows. */
const TOP_ROWS = 10;

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  cells: string[];
}

/** Names match whatever their letter case and their spacing. */
export function keyOf(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** `wayOut` is the advice for a file that is not UTF-8. */
export async function textOf(file: File, wayOut: string): Promise<string> {
  if (file.size > MAX_MB * 1e6) throw new Error(`it is over the limit of ${MAX_MB} MB`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not a CSV file in UTF-8. ${wayOut}`);
  }
}

/**
 * The rows that are not empty, from the headings on. Routes are full of commas, so counting does not
 * show the separator. It is the one that gives the most headings that `isKnown`.
 */
export function rowsOf(given: string, isKnown: (heading: string) => boolean): Row[] {
  if (given.length > MAX_MB * 1e6) throw new Error(`it is over the limit of ${MAX_MB} MB`);
  const text = given.replace(/\r\n?/g, "\n"); // Papa Parse takes one kind of line end in a file
  let best = { delimiter: ",", skipped: 0, score: 0 };
  for (const delimiter of ["\t", ";", ","]) {
    const top = Papa.parse<string[]>(text, {
      delimiter,
      preview: TOP_ROWS,
      skipEmptyLines: "greedy",
    });
    // With no known heading, it is the first row past any title that is as wide as the last.
    const full = top.data.findIndex(
      (cells) => cells.filter(Boolean).length > 1 && cells.length === top.data.at(-1)?.length,
    );
    for (const [skipped, cells] of top.data.entries()) {
      const known = cells.length > 1 ? cells.filter(isKnown).length : 0;
      const score = (known > 1 ? known : 0) + (skipped === full ? 0.5 : 0);
      if (score > best.score) best = { delimiter, skipped, score };
    }
  }

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: best.delimiter });
  if (errors.length > 0) {
    throw new Error(
      `row ${(errors[0].row ?? 0) + 1} has a double quote that is not closed. Remove it`,
    );
  }
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
    .slice(best.skipped);
  if (rows.length === 0) throw new Error("it is empty");
  const long = rows.find(({ cells }) =>
    cells.slice(rows[0].cells.length).some((cell) => cell.trim()),
  );
  if (long) {
    throw new Error(
      `row ${long.number} has more cells than there are headings. Put a list with commas in double quotes, and give each column a heading`,
    );
  }
  return rows;
}

/** The byte-order mark tells a spreadsheet that the file is UTF-8. */
export function downloadCsv(name: string, rows: (string | number)[][]): void {
  const text = Papa.unparse(rows, {
    escapeFormulae: /^\s*[=+\-@]/,
    quotes: (cell) => typeof cell === "string" && /[;\t]/.test(cell), // other separators of spreadsheets
  });
  download(`${name.replace(/[\\/:*?"<>|]/g, "-")}.csv`, "text/csv", `\uFEFF${text}\r\n`);
}
