// The marks on the screen: their table, and the dialog that shows one answer and takes a mark by hand.
import { byId, counted, element, onClick, onSubmit, parseSvg, setEnabled } from "../dom";
import type { Answer } from "./grader";
import type { Markbook, Pupil } from "./markbook";

/** A longer table would be slow to lay out. */
const PUPILS_SHOWN = 50;
const REMARKS_SHOWN = 12;

export class MarksView {
  private book: Markbook | undefined;
  private chosen: [Pupil, number] | undefined;
  private readonly page = byId<HTMLSelectElement>("marks-page");
  private readonly dialog = byId<HTMLDialogElement>("answer");
  private readonly points = byId<HTMLInputElement>("hand-points");

  constructor(
    private readonly pictureOf: (book: Markbook, answer: Answer) => Promise<string>,
    onChange: () => void,
  ) {
    this.page.addEventListener("change", () => this.paint());
    onClick("next-by-hand", () => this.choose(...this.waiting()[0]));
    onClick("close-answer", () => this.dialog.close());
    onSubmit("by-hand", () => {
      if (!this.chosen) return;
      this.book?.setByHand(
        ...this.chosen,
        this.points.value ? this.points.valueAsNumber : undefined,
      );
      this.dialog.close();
      const focused = document.activeElement?.id;
      onChange();
      if (focused) document.getElementById(focused)?.focus(); // the table has been made anew
    });
  }

  show(book: Markbook | undefined): void {
    byId("marks").hidden = !book;
    if (book && book !== this.book) {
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
      const own = book.pupils.flatMap(({ name, remarks }) =>
        remarks.map((remark) => `${name}: ${remark}`),
      );
      const all = [...book.remarks, ...own];
      const more = all.splice(REMARKS_SHOWN).length;
      if (more) all.push(`The download has ${counted(more, "more remark")}`);
      byId("remarks").replaceChildren(...all.map((remark) => element("li", "", `${remark}.`)));
    }
    this.book = book;
    this.paint();
  }

  /** The marks that are left to the teacher. */
  waiting(): [Pupil, number][] {
    const { book } = this;
    if (!book) return [];
    return book.pupils.flatMap((pupil) =>
      book
        .rowOf(pupil)
        .points.flatMap<[Pupil, number]>((points, place) =>
          points === null ? [[pupil, place]] : [],
        ),
    );
  }

  private paint(): void {
    const { book } = this;
    if (!book) return;
    // The names of a set's puzzles differ only in their numbers.
    const numbers = book.puzzles.map(({ name }) => /-(\d+)$/.exec(name)?.[1]);
    const isNumbered = !numbers.includes(undefined) && new Set(numbers).size === numbers.length;
    const headings = book.puzzles.map(({ name }, place) => (isNumbered && numbers[place]) || name);
    const head = element(
      "tr",
      "",
      ...["Pupil", "Total", ...headings].map((text) => element("th", "", text)),
    );
    const first = this.page.selectedIndex * PUPILS_SHOWN;
    const rows = book.pupils
      .slice(first, first + PUPILS_SHOWN)
      .map((pupil, row) => this.rowOf(book, pupil, row));
    const legend = element(
      "caption",
      "",
      "Choose a mark to see its answer. ? is left to you, and * is your own mark.",
    );
    const table = element(
      "table",
      "",
      legend,
      element("thead", "", head),
      element("tbody", "", ...rows),
    );
    byId("marks-frame").replaceChildren(table);
    setEnabled(byId("next-by-hand"), this.waiting().length > 0);
  }

  private rowOf(book: Markbook, pupil: Pupil, row: number): HTMLElement {
    const { points, total, waiting } = book.rowOf(pupil);
    const cells = points.map((each, place) => {
      const text =
        each === null ? "?" : `${each}${book.byHand(pupil, place) === undefined ? "" : "*"}`;
      const button = element("button", each === null ? "waiting" : "", text);
      button.id = `mark-${row}-${place}`;
      button.ariaLabel = `${pupil.name}, ${book.puzzles[place].name}: ${each ?? "to mark by hand"}`;
      button.addEventListener("click", () => this.choose(pupil, place));
      return element("td", "mark", button);
    });
    const sum = element("td", "", `${total}${waiting ? " + ?" : ""} of ${book.maximum}`);
    return element(
      "tr",
      "",
      element("th", pupil.remarks.length ? "remarked" : "", pupil.name),
      sum,
      ...cells,
    );
  }

  private async choose(pupil: Pupil, place: number): Promise<void> {
    const { book } = this;
    if (!book) return;
    const parts = await Promise.all(
      pupil.answers[place].slice(-5).map(async (answer) => {
        const mark = answer.points === null ? "Left to you" : counted(answer.points, "point");
        return [
          element("p", "written", `Row ${answer.row}: ${answer.text || "(blank)"}`),
          element("p", "", `${mark}: ${answer.comment}.`),
          parseSvg(await this.pictureOf(book, answer)),
        ];
      }),
    );
    this.chosen = [pupil, place];
    byId("answer-heading").textContent = `${pupil.name}, ${book.puzzles[place].name}`;
    byId("answer-details").replaceChildren(
      ...(parts.length ? parts.flat() : ["The table has no answer to this puzzle."]),
    );
    this.points.value = String(book.byHand(pupil, place) ?? "");
    if (!this.dialog.open) this.dialog.showModal();
  }
}
