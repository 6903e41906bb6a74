// The marks on the screen: their table, and the remarks above it.
import { buttonFor, byId, counted, element, onClick, quoted, setEnabled } from "../dom";
import type { AnswerDialog } from "./answer";
import { lostKeys } from "./hand";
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
    private readonly accept: (keys: string[]) => void,
  ) {
    this.page.addEventListener("change", () => this.book && this.paint(this.book));
    onClick("next-by-hand", () => this.book && dialog.open(this.book, ...this.book.waiting[0]));
  }

  show(book: Markbook | undefined): void {
    byId("marks").hidden = !book;
    if (book && book !== this.book) this.introduce(book);
    this.book = book;
    if (book) this.paint(book);
    else
      for (const id of ["marks-frame", "remarks", "held-rows", "lost-marks"])
        byId(id).replaceChildren();
  }

  private introduce(book: Markbook): void {
    const pages = [];
    for (let first = 0; first < book.pupils.length; first += PUPILS_SHOWN)
      pages.push(
        new Option(`${first + 1} to ${Math.min(first + PUPILS_SHOWN, book.pupils.length)}`),
      );
    this.page.replaceChildren(...pages);
    byId("pupils-shown").hidden = pages.length < 2;
    const { remarks } = book;
    const more = remarks.splice(REMARKS_SHOWN).length;
    if (more) remarks.push(`The download has ${counted(more, "more remark")}`);
    list("remarks", remarks);

    const held = book.pupils.flatMap(({ name, held }) => held.map((row) => ({ ...row, name })));
    const items = held.slice(0, PUPILS_SHOWN).map(({ name, remark, key }) => {
      const button = buttonFor("small", "Accept", () => this.accept([key]));
      return element("li", "", `${name}: ${remark}. `, button);
    });
    byId("held").hidden = held.length === 0;
    byId("held-rows").replaceChildren(...items);
    byId("accept-all").onclick = () => this.accept(held.map(({ key }) => key));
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

    const lost = lostKeys(book.byHand, book.pupils).map((key) => book.byHand[key]);
    byId("lost").hidden = lost.length === 0;
    list(
      "lost-marks",
      lost.map(
        ({ name, puzzle, text, points }) =>
          `${name}, ${book.puzzles[puzzle].name}: ${counted(points, "point")} for ${quoted(text)}`,
      ),
    );
  }

  private rowOf(book: Markbook, pupil: Pupil, row: number): HTMLElement {
    const { marks, total, waiting } = book.resultOf(pupil);
    const cells = marks.map(({ answer, points, isByHand }, place) => {
      const open = () => this.dialog.open(book, pupil, answer);
      const text = `${points ?? "?"}${isByHand ? "*" : ""}`;
      const button = buttonFor(points === null ? "waiting" : "", text, open);
      button.id = `mark-${row}-${place}`;
      button.ariaLabel = `${pupil.name}, ${book.puzzles[place].name}: ${points ?? "to mark by hand"}`;
      return element("td", "mark", button);
    });
    const words = `${total}${waiting ? " + ?" : ""} of ${book.maximum}`;
    const sum = element("td", "", marks.length > 0 ? words : "no total");
    return element("tr", "", this.nameOf(pupil), sum, ...cells);
  }

  private nameOf({ name, ids, origin, remarks, held, typed }: Pupil): HTMLElement {
    const cell = element("th", remarks.length + held.length > 0 ? "remarked" : "", name);
    if (remarks.length > 0) cell.dataset.id = ids[0] ?? origin; // which tells namesakes apart
    if (!typed) return cell;
    const button = buttonFor("", name, () => this.edit(typed));
    button.ariaLabel = `Change the answers of ${name}`;
    cell.replaceChildren(button);
    return cell;
  }
}
