// The marks on the screen: their table, and the remarks above it.
import { byId, counted, element, onClick, setEnabled } from "../dom";
import type { AnswerDialog } from "./answer";
import type { Markbook } from "./markbook";
import type { Pupil } from "./pupils";
import { numbersOf } from "./set";
import type { TypedPupil } from "./typing";

/** A longer table would be slow to lay out. */
const PUPILS_SHOWN = 50;
const REMARKS_SHOWN = 12;

function list(id: string, lines: string[]): void {
  byId(id).replaceChildren(...lines.map((line) => element("li", "", `${line}.`)));
}

export class MarksView {
  private book: Markbook | undefined;
  private readonly page = byId<HTMLSelectElement>("marks-page");

  constructor(
    private readonly dialog: AnswerDialog,
    private readonly edit: (pupil: TypedPupil) => void,
  ) {
    this.page.addEventListener("change", () => this.book && this.paint(this.book));
    onClick("next-by-hand", () => this.book && dialog.open(this.book, ...this.book.waiting[0]));
  }

  show(book: Markbook | undefined): void {
    byId("marks").hidden = !book;
    if (book && book !== this.book) this.introduce(book);
    this.book = book;
    if (book) this.paint(book);
    else for (const id of ["marks-frame", "remarks", "lost-marks"]) byId(id).replaceChildren();
  }

  private introduce(book: Markbook): void {
    const pages = Array.from(
      { length: Math.ceil(book.pupils.length / PUPILS_SHOWN) },
      (_, page) => {
        const last = Math.min((page + 1) * PUPILS_SHOWN, book.pupils.length);
        return new Option(`${page * PUPILS_SHOWN + 1} to ${last}`);
      },
    );
    this.page.replaceChildren(...pages);
    byId("pupils-shown").hidden = pages.length < 2;
    byId("repeats").hidden = !book.hasRepeats;
    const { remarks } = book;
    const more = remarks.splice(REMARKS_SHOWN).length;
    if (more) remarks.push(`The download has ${counted(more, "more remark")}`);
    list("remarks", remarks);
  }

  private paint(book: Markbook): void {
    const headings = numbersOf(book.puzzles)?.map(String) ?? book.puzzles.map(({ name }) => name);
    const head = element(
      "tr",
      "",
      ...["Pupil", "Total", ...headings].map((text) => element("th", "", text)),
    );
    const first = this.page.selectedIndex * PUPILS_SHOWN;
    const rows = book.pupils
      .slice(first, first + PUPILS_SHOWN)
      .map((pupil, row) => this.rowOf(book, pupil, row));
    byId("marks-frame").replaceChildren(
      element("table", "", element("thead", "", head), element("tbody", "", ...rows)),
    );
    setEnabled(byId("next-by-hand"), book.waiting.length > 0);

    const { lost } = book.byHand;
    byId("lost").hidden = lost.length === 0;
    list(
      "lost-marks",
      lost.map(
        ({ name, puzzle, text, points }) =>
          `${name}, ${book.puzzles[puzzle].name}: ${counted(points, "point")} for “${text.slice(0, 80)}”`,
      ),
    );
  }

  private rowOf(book: Markbook, pupil: Pupil, row: number): HTMLElement {
    const { marks, total, waiting } = book.resultOf(pupil);
    const cells = marks.map(({ answer, points, isByHand }, place) => {
      const button = element(
        "button",
        points === null ? "waiting" : "",
        `${points ?? "?"}${isByHand ? "*" : ""}`,
      );
      button.id = `mark-${row}-${place}`;
      button.ariaLabel = `${pupil.name}, ${book.puzzles[place].name}: ${points ?? "to mark by hand"}`;
      button.addEventListener("click", () => this.dialog.open(book, pupil, answer));
      return element("td", "mark", button);
    });
    const sum = element("td", "", `${total}${waiting ? " + ?" : ""} of ${book.maximum}`);
    return element("tr", "", this.nameOf(pupil), sum, ...cells);
  }

  private nameOf({ name, ids, origin, remarks, typed }: Pupil): HTMLElement {
    const cell = element("th", remarks.length > 0 ? "remarked" : "", name);
    if (remarks.length > 0) cell.dataset.id = ids[0] ?? origin; // which tells namesakes apart
    if (!typed) return cell;
    const button = element("button", "", name);
    button.ariaLabel = `Change the answers of ${name}`;
    button.addEventListener("click", () => this.edit(typed));
    cell.replaceChildren(button);
    return cell;
  }
}
