// Which rows are one pupil: those that have the same name, share an id, and differ in none.
import { groupsOf } from "./groups";
import type { Entry } from "./table";

/** The rows of each pupil. Names with one key are the same. The order of the rows does not matter. */
export function rowsByPupil(rows: Entry[], keyOf: (name: string) => string): Entry[][] {
  // An id that two names share, such as "anonymous", has no owner, and is taken for a blank.
  const owners = new Map<string, string>();
  const tagsOf = ({ name, ids }: Entry) => ids.map((id, at) => name && id && `${at} ${id}`);
  for (const row of rows) {
    const key = keyOf(row.name);
    for (const tag of tagsOf(row)) owners.set(tag, (owners.get(tag) ?? key) === key ? key : "");
  }
  const idsOf = (row: Entry) => tagsOf(row).map((tag) => (owners.get(tag) ? tag : ""));
  const filled = (row: Entry) => idsOf(row).filter(Boolean).length;
  // With a row for each answer and no ids, the name is all that can hold the rows together.
  const alike = groupsOf(rows, (row) =>
    row.name && (row.puzzleName !== undefined || filled(row))
      ? JSON.stringify([keyOf(row.name), idsOf(row)])
      : row,
  );

  // Here a pupil is a list of ids. Rows with blanks come last, and join a pupil if only one fits.
  const pupilOf = new Map<Entry, string[]>();
  const holders = new Map<string, Set<string[]>>();
  for (const group of [...alike.values()].sort(([a], [b]) => filled(b) - filled(a))) {
    const ids = idsOf(group[0]);
    const sharing = new Set(ids.flatMap((id) => [...(holders.get(id) ?? [])]));
    const fitting = [...sharing].filter((own) =>
      ids.every((id, at) => !id || !own[at] || id === own[at]),
    );
    const pupil = fitting.length === 1 ? fitting[0] : ids;
    for (const [at, id] of ids.entries()) {
      pupil[at] ||= id;
      if (id) holders.set(id, (holders.get(id) ?? new Set()).add(pupil));
    }
    for (const row of group) pupilOf.set(row, pupil);
  }
  return [...groupsOf(rows, (row) => pupilOf.get(row)).values()];
}
