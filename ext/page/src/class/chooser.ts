// Shows how a table was read, and lets the teacher choose its headings and its columns.
import { byId, element, keepingFocus, listed, quoted, shortened } from "../dom";
import { holdsAnswers, questionAbout, type Role } from "./columns";
import { type Row, TOP_ROWS } from "./csv";
import { type Run, runsIn } from "./runs";
import { numbersOf } from "./set";
import type { AnswerTable, Given } from "./table";

function startOf({ cells }: Row): string {
  return quoted(cells.filter((cell) => cell.trim()).join(", "));
}

function spanOf(table: AnswerTable, columns: number[]): string {
  const labels = columns.map((column) => quoted(table.labelOf(column)));
  return labels.length > 3 ? `${labels[0]} to ${labels.at(-1)}` : listed(labels) || "none";
}

/** A few different cells of these columns. */
function sampleOf(table: AnswerTable, columns: number[], count: number): string {
  const cells = table.body
    .slice(0, TOP_ROWS)
    .flatMap((row) => columns.map((column) => row.cells[column]?.trim()));
  return [...new Set(cells.filter(Boolean))].slice(0, count).map(quoted).join(", ") || "empty";
}

export class ColumnChooser {
  constructor(
    private readonly onChoice: (table: AnswerTable, roles: Role[]) => void,
    private readonly onHeadings: (given: Given) => void,
  ) {}

  show(table: AnswerTable | undefined): void {
    byId("table").hidden = !table;
    if (!table) {
      for (const id of ["headings-taken", "columns-taken", "headings-row", "runs", "roles"])
        byId(id).replaceChildren();
      return;
    }
    if (questionAbout(table.roles)) byId<HTMLDetailsElement>("columns").open = true;
    this.describe(table);
    this.offerRows(table);
    const runs = runsIn(table.headings, table.puzzles);
    keepingFocus(() => {
      byId("runs").replaceChildren(...runs.map((run) => this.boxFor(table, run)));
      byId("roles").replaceChildren(...table.headings.map((_, at) => this.menuFor(table, at)));
    });
  }

  private describe(table: AnswerTable): void {
    const headings = table.grid.rows[table.grid.headings];
    const skipped = table.grid.rows
      .slice(0, table.grid.headings)
      .map((row) => `row ${row.number}, ${startOf(row)}`)
      .join("; ");
    byId("headings-taken").textContent = headings
      ? `Row ${headings.number} is the headings.${skipped && ` Skipped above it: ${skipped}.`}`
      : "The table has no headings.";
    const taken = (test: (role: Role) => boolean) =>
      spanOf(
        table,
        [...table.roles.keys()].filter((column) => test(table.roles[column])),
      );
    const [pupil, id] = ["pupil", "id"].map((wanted) => taken((role) => role === wanted));
    const answers = taken(holdsAnswers);
    byId("columns-taken").textContent =
      `Columns: names from ${pupil}, ids from ${id}, answers from ${answers}. Change`;
  }

  private offerRows({ grid, given }: AnswerTable): void {
    const menu = byId<HTMLSelectElement>("headings-row");
    const rows = grid.rows
      .slice(0, TOP_ROWS)
      .map((row) => new Option(`Row ${row.number}: ${startOf(row)}`));
    menu.replaceChildren(new Option("None"), ...rows);
    menu.selectedIndex = grid.headings + 1;
    menu.onchange = () => this.onHeadings({ text: given.text, headingsAt: menu.selectedIndex - 1 });
  }

  private boxFor(table: AnswerTable, run: Run): HTMLElement {
    const columns = run.map(({ column }) => column);
    const box = element("input", "");
    const checked = run.every(({ column, place }) => table.roles[column] === place);
    Object.assign(box, { type: "checkbox", id: `run-${columns[0]}`, checked });
    box.addEventListener("change", () => {
      const roles = table.roles.map((role) => (role === "puzzle" || role === "route" ? "" : role));
      for (const { column, place } of run) roles[column] = box.checked ? place : "";
      this.onChoice(table, roles);
    });
    // Long headings can look alike, so the number tells the choices apart.
    const words = `Answers in ${spanOf(table, columns)}, from column ${columns[0] + 1} `;
    const sample = element("small", "", sampleOf(table, columns, 3));
    return element("label", "", box, element("span", "", words, sample));
  }

  private menuFor(table: AnswerTable, column: number): HTMLElement {
    // The number comes first too, as a closed menu may have no room for the end of a name.
    const prefixes = numbersOf(table.puzzles)?.map((number) => `${number}: `);
    const answers = table.puzzles.map(
      ({ name }, at) => `${prefixes?.[at] ?? ""}Answers to ${name}`,
    );
    const choices = new Map<Role, string>([
      ["", "Not used"],
      ["pupil", "The pupil's name"],
      ["id", "The pupil's id or email"],
      ["puzzle", "The puzzle's name"],
      ["route", "The route"],
      ...answers.entries(),
    ]);
    const roles = [...choices.keys()];
    const menu = element("select", "", ...Array.from(choices.values(), (text) => new Option(text)));
    menu.id = `role-${column}`;
    menu.selectedIndex = roles.indexOf(table.roles[column]);
    menu.onchange = () =>
      this.onChoice(
        table,
        table.roles.map((role, at) => (at === column ? roles[menu.selectedIndex] : role)),
      );
    const sample = element("small", "", sampleOf(table, [column], 1));
    return element("label", "", `${shortened(table.labelOf(column), 80)} `, sample, menu);
  }
}
