// Whose answers are whose. Two rows are one pupil only where that is certain.
import { counted } from "../dom";
import type { Puzzle } from "../print/paper";
import type { Role } from "./columns";
import type { Answer, Grader } from "./grader";
import type { AnswerTable } from "./table";
import type { TypedPupil } from "./typing";

const MAX_MARKS = 100_000;

/** A row of the table, or a typed pupil. */
interface Entry {
  origin: string;
  name: string;
  /** One for each column of ids. */
  ids: string[];
  /** The puzzle's name, in a table with a row for each answer. */
  puzzle?: string;
  texts: [place: number, text: string][];
  typed?: TypedPupil;
}

export interface Pupil {
  name: string;
  key: string;
  ids: string[];
  origin: string;
  /** The answers of each row. Every puzzle is in at least one. */
  attempts: Answer[][];
  /** What the teacher should look at. */
  remarks: string[];
  typed?: TypedPupil;
}

function entriesOf({ body, roles }: AnswerTable): Entry[] {
  return body.map(({ number, cells }) => {
    const under = (role: Role) =>
      roles.flatMap((each, column) => (each === role ? (cells[column] ?? "").trim() : []));
    const texts = roles.flatMap<[number, string]>((role, column) =>
      typeof role === "number" || role === "route"
        ? [[role === "route" ? -1 : role, (cells[column] ?? "").trim()]]
        : [],
    );
    // "anonymous" or "-" is no id.
    const ids = under("id").map((id) => (/[\d@]/.test(id) ? id.toLowerCase() : ""));
    return {
      origin: `row ${number}`,
      name: under("pupil").join(" ").trim(),
      ids,
      puzzle: under("puzzle")[0],
      texts,
    };
  });
}

function entryOf(typed: TypedPupil): Entry {
  const texts = typed.answers.map<[number, string]>((text, place) => [place, text.trim()]);
  return { origin: `typed pupil ${typed.serial}`, name: typed.name.trim(), ids: [], texts, typed };
}

class Register {
  readonly pupils: Pupil[] = [];
  /** The first pupil with each name, each id, and each pair of the two. */
  private readonly first = new Map<string, Pupil>();

  /** The pupil of this entry. One with no name stands alone, so that it is in nobody's total. */
  pupilOf({ origin, name, ids, puzzle, typed }: Entry, key: string): Pupil {
    const idKeys = ids.flatMap((id, column) => (id ? `id ${column} ${id}` : []));
    // With a row for each answer, the name is all that can hold a pupil's rows together.
    const proofs = puzzle !== undefined && idKeys.length === 0 ? ["no id"] : idKeys;
    const pairs = key ? proofs.map((proof) => JSON.stringify([key, proof])) : [];
    const known = pairs.map((pair) => this.first.get(pair)).find(Boolean);
    if (known) return known;

    const shown = name || `(no name, ${origin})`;
    const pupil: Pupil = {
      name: shown,
      key,
      ids: ids.filter(Boolean),
      origin,
      attempts: [],
      remarks: [],
      typed,
    };
    this.pupils.push(pupil);
    for (const pair of pairs) this.first.set(pair, pupil);
    if (key) this.compare(pupil, [`name ${key}`], "the same name, but no id or email in common");
    else pupil.remarks.push(`${origin} has no name, so it is in no pupil's total`);
    this.compare(pupil, idKeys, "an id or email in common, but not the same name");
    return pupil;
  }

  private compare(pupil: Pupil, keys: string[], likeness: string): void {
    const other = keys.map((key) => this.first.get(key)).find(Boolean);
    for (const key of keys) if (!this.first.has(key)) this.first.set(key, pupil);
    if (!other) return;
    const remark = `${other.origin} and ${pupil.origin} have ${likeness}, so they are marked apart`;
    pupil.remarks.push(remark);
    if (other.remarks.length === 0) other.remarks.push(remark);
  }
}

/** A missing answer is 0 only if others answered that puzzle, and no stray row may be that answer. */
function addMissing(pupil: Pupil, isAnswered: boolean[], hasStray: boolean): void {
  const own = new Set(pupil.attempts.flat().map(({ puzzle }) => puzzle));
  for (const [puzzle, isAnsweredByOthers] of isAnswered.entries()) {
    if (own.has(puzzle)) continue;
    const points = isAnsweredByOthers && !hasStray ? 0 : null;
    pupil.attempts.push([
      { puzzle, text: "", origin: "", points, comment: "the table has no answer to this puzzle" },
    ]);
  }
}

export async function pupilsOf(
  puzzles: Puzzle[],
  table: AnswerTable | undefined,
  typed: TypedPupil[],
  grader: Grader,
): Promise<Pupil[]> {
  const checkSize = (marks: number) => {
    if (marks > MAX_MARKS)
      throw new Error(`it is over the limit of ${counted(MAX_MARKS, "mark")}. Split it`);
  };
  checkSize((table?.body.length ?? 0) * (table?.roles.includes("puzzle") ? 1 : puzzles.length));
  const entries = [...(table ? entriesOf(table) : []), ...typed.map(entryOf)];
  const names = [
    ...puzzles.map(({ name }) => name),
    ...entries.flatMap(({ name, puzzle }) => [name, puzzle ?? ""]),
  ];
  const keyOf = await grader.keysOf([...new Set(names)]);
  const places = new Map(puzzles.map(({ name }, place) => [keyOf(name), place]));

  const register = new Register();
  const isAnswered = puzzles.map(() => false);
  const withStray = new Set<Pupil>();
  for (const entry of entries) {
    const pupil = register.pupilOf(entry, keyOf(entry.name));
    const named = places.get(keyOf(entry.puzzle ?? ""));
    if (entry.puzzle !== undefined && named === undefined) {
      withStray.add(pupil);
      pupil.remarks.push(
        `${entry.origin} is not counted, as this set has no puzzle “${entry.puzzle}”`,
      );
      continue;
    }
    const { origin } = entry;
    const attempt = entry.texts.map(([place, text]) => ({
      puzzle: named ?? place,
      text,
      origin,
      points: null,
      comment: "",
    }));
    pupil.attempts.push(attempt);
    if (!entry.typed) for (const { puzzle } of attempt) isAnswered[puzzle] = true;
  }
  checkSize(register.pupils.length * puzzles.length);
  for (const pupil of register.pupils) addMissing(pupil, isAnswered, withStray.has(pupil));
  return register.pupils;
}
