// The Sheets card: a set of named puzzles, to print with their key and to download as a CSV file.
import type { Connection } from "./connection";
import {
  byId,
  counted,
  download,
  messageOf,
  numberIn,
  onClick,
  onSubmit,
  say,
  setEnabled,
} from "./dom";
import { type Puzzle, pagesOf, putOnPaper } from "./paper";
import { makeRiver } from "./rivers";

/** So that the names of one week's set are not those of the next. With no vowel, it spells nothing. */
function newCode(): string {
  const letters = "BCDFGHJKMNPQRSTVWXZ";
  return Array.from({ length: 3 }, () => letters[Math.floor(Math.random() * letters.length)]).join(
    "",
  );
}

function setName(): string {
  const name = byId<HTMLInputElement>("set-name").value.trim() || newCode();
  // A spreadsheet would take a name that starts with = or + for a formula.
  if (/^\p{L}[\p{L}\p{M}\p{N} -]{0,29}$/u.test(name)) return name;
  throw new Error(
    "the name must start with a letter, and have up to 30 letters, digits, spaces and hyphens",
  );
}

async function makePuzzles(db: Connection, name: string): Promise<Puzzle[]> {
  const count = numberIn("set-count", "puzzles");
  const size = numberIn("set-size", "stones");
  const blockedShare = Number(byId<HTMLSelectElement>("set-kind").value);
  const rivers = new Set<string>();
  for (let blocked = Math.round(count * blockedShare); rivers.size < count; ) {
    const isBlocked = Math.random() * (count - rivers.size) < blocked;
    rivers.add(await makeRiver(db, size, isBlocked ? "blocked" : "unique", rivers));
    if (isBlocked) blocked--;
  }
  return Array.from(rivers, (stones, index) => ({ name: `${name}-${index + 1}`, stones }));
}

/** The byte-order mark tells a spreadsheet that the file is UTF-8. */
function csvOf(puzzles: Puzzle[]): string {
  const rows = puzzles.map(({ name, stones }) => `${name},"${stones}"\r\n`);
  return `\uFEFFname,stones\r\n${rows.join("")}`;
}

export function startSheets(db: Connection): void {
  const note = byId("sheets-note");
  let set = { name: "", csv: "", pages: [] as HTMLElement[] };
  const offer = (isReady: boolean) => {
    for (const id of ["print-sheets", "save-sheets"]) setEnabled(byId(id), isReady);
  };

  offer(false);
  onSubmit("sheets", async () => {
    offer(false);
    try {
      say(note, "Making the sheets…");
      const name = setName();
      const puzzles = await makePuzzles(db, name);
      const pages = [await pagesOf(db, puzzles, false), await pagesOf(db, puzzles, true)];
      set = { name, csv: csvOf(puzzles), pages };
      putOnPaper(...pages);
      const made = `${counted(puzzles.length, "puzzle")}, from ${puzzles[0].name} on.`;
      say(
        note,
        `${made} Download the CSV too: you need it for marking, and a reload loses the set.`,
        "good",
      );
    } catch (error) {
      say(note, `No sheets were made: ${messageOf(error)}.`, "bad");
    }
    offer(set.pages.length > 0);
  });
  onClick("print-sheets", () => {
    putOnPaper(...set.pages);
    print();
  });
  onClick("save-sheets", () => download(`${set.name}.csv`, "text/csv", set.csv));
}
