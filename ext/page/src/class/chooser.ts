// Shows how a table was read, and lets the teacher choose its headings and its columns.
import { byId, element, listed } from "../dom";
import { type Role, withRun } from "./columns";
import { type Row, TOP_ROWS } from "./csv";
import type { Run } from "./runs";
import type { AnswerTable, Given } from "./table";

const RUNS_SHOWN = 12;

function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return `“${line.length > 60 ? `${line.slice(0, 60)}…` : line}”`;
}

function startOf({ cells }: Row): string {
  return quoted(cells.filter((cell) => cell.trim()).join(", "));
}

function labelOf(table: AnswerTable, column: number): string {
  return table.headings[column].trim() || `Column ${column + 1}`;
}

function spanOf(table: AnswerTable, columns: number[]): string {
  const labels = columns.map((column) => quoted(labelOf(table, column)));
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
  private readonly details = byId<HTMLDetailsElement>("columns");

  constructor(private readonly onChoice: (given: Given) => void) {}

  show(table: AnswerTable | undefined): void {
    byId("table").hidden = !table;
    if (!table) {
      for (const id of ["headings-taken", "columns-taken", "headings-row", "runs", "roles"])
        byId(id).replaceChildren();
      return;
    }
    const focused = document.activeElement?.id;
    this.describe(table);
    this.offerRows(table);
    const runs = table.runs.slice(0, RUNS_SHOWN);
    byId("runs").replaceChildren(...runs.map((run, index) => this.buttonFor(table, run, index)));
    byId("roles").replaceChildren(
      ...table.headings.map((_, column) => this.menuFor(table, column)),
    );
    if (focused) document.getElementById(focused)?.focus(); // the menus have been made anew
  }

  open(): void {
    this.details.open = true;
  }

  private describe(table: AnswerTable): void {
    const headings = table.grid.rows[table.grid.headings];
    const skipped = table.skipped.map((row) => `row ${row.number}, ${startOf(row)}`).join("; ");
    byId("headings-taken").textContent = headings
      ? `Row ${headings.number} is the headings.${skipped && ` Skipped above it: ${skipped}.`}`
      : "The table has no headings.";
    const taken = (test: (role: Role) => boolean) =>
      spanOf(
        table,
        table.roles.flatMap((role, column) => (test(role) ? column : [])),
      );
    const pupil = taken((role) => role === "pupil");
    const id = table.roles.includes("id") ? `, the id from ${taken((role) => role === "id")}` : "";
    const answers = taken((role) => !["", "pupil", "id"].includes(String(role)));
    byId("columns-taken").textContent =
      `Columns: the pupil from ${pupil}${id}, and the answers from ${answers}. Change`;
  }

  private offerRows({ grid, given }: AnswerTable): void {
    const menu = byId<HTMLSelectElement>("headings-row");
    const rows = grid.rows
      .slice(0, TOP_ROWS)
      .map((row) => new Option(`Row ${row.number}: ${startOf(row)}`));
    menu.replaceChildren(new Option("None"), ...rows);
    menu.selectedIndex = grid.headings + 1;
    menu.onchange = () => this.onChoice({ text: given.text, headingsAt: menu.selectedIndex - 1 });
  }

  private buttonFor(table: AnswerTable, run: Run, index: number): HTMLElement {
    const columns = [...run.places].flatMap(([column, place]) => (place < 0 ? [] : column));
    const roles = withRun(table.roles, run);
    const sample = element("small", "", sampleOf(table, columns, 3));
    const button = element(
      "button",
      "",
      `Take the answers from ${spanOf(table, columns)} `,
      sample,
    );
    button.id = `run-${index}`;
    button.setAttribute("aria-pressed", String(roles.join() === table.roles.join()));
    button.addEventListener("click", () => this.onChoice({ ...table.given, roles }));
    return button;
  }

  private menuFor(table: AnswerTable, column: number): HTMLElement {
    const choices = new Map<Role, string>([
      ["", "Not used"],
      ["pupil", "The pupil's name"],
      ["id", "The pupil's id or email"],
      ["puzzle", "The puzzle's name"],
      ["route", "The route"],
      ...table.puzzles.map<[Role, string]>(({ name }, place) => [place, `Answers to ${name}`]),
    ]);
    const roles = [...choices.keys()];
    const menu = element("select", "", ...Array.from(choices.values(), (text) => new Option(text)));
    menu.id = `role-${column}`;
    menu.selectedIndex = roles.indexOf(table.roles[column]);
    menu.addEventListener("change", () =>
      this.onChoice({
        ...table.given,
        roles: table.roles.map((role, each) =>
          each === column ? roles[menu.selectedIndex] : role,
        ),
      }),
    );
    const sample = element("small", "", sampleOf(table, [column], 1));
    return element("label", "", `${labelOf(table, column).slice(0, 80)} `, sample, menu);
  }
}
