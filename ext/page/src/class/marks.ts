// The marks on the screen: their table, and the remarks above it.
import {
  buttonFor,
  byId,
  counted,
  element,
  keepingFocus,
  onClick,
  quoted,
  setEnabled,
  shortened,
} from "../dom";
import type { AnswerDialog } from "./answer";
import type { Markbook } from "./markbook";
import type { Pupil } from "./pupils";
import { namesakesOf, originOf, remarksOn, remarksOnAll } from "./remarks";
import { numbersOf } from "./set";
import type { TypedPupil } from "./typing";

/** A longer table would be slow to lay out. */
const PUPILS_SHOWN = 50;
const REMARK_CHARACTERS = 600;

function list(id: string, lines: string[]): void {
  byId(id).replaceChildren(...lines.map((line) => element("li", "", `${line}.`)));
}

/** It holds only the pupils who have a remark. */
function remarksByPupil({ pupils, puzzles }: Markbook): Map<Pupil, string> {
  const remarked = new Map<Pupil, string>();
  for (const pupil of pupils) {
    const remarks = remarksOn(pupil, puzzles).join("; ");
    if (remarks) remarked.set(pupil, remarks);
  }
  return remarked;
}

export class MarksView {
  private book: Markbook | undefined;
  private readonly page = byId<HTMLSelectElement>("marks-page");

  constructor(
    private readonly dialog: AnswerDialog,
    private readonly edit: (pupil: TypedPupil) => void,
    private readonly onChange: () => void,
  ) {
    this.page.addEventListener("change", () => this.book && this.paint(this.book));
    onClick("next-by-hand", () => this.book && dialog.open(this.book, ...this.book.waiting[0]));
    onClick("tick-all", () => this.tick(this.book?.pupils ?? [], true));
    onClick("untick-all", () => this.tick(this.book?.pupils ?? [], false));
    onClick("forget-lost", () => {
      for (const { forget } of this.book?.lostMarks ?? []) forget();
      onChange();
    });
  }

  show(book: Markbook | undefined): void {
    byId("marks").hidden = !book;
    if (book && book !== this.book) this.offerPages(book);
    this.book = book;
    if (book) this.paint(book);
    else for (const id of ["marks-frame", "remarks", "lost-marks"]) byId(id).replaceChildren();
  }

  private tick(pupils: Pupil[], isTicked: boolean): void {
    for (const pupil of pupils) this.book?.decisions.tick(pupil, isTicked);
    keepingFocus(this.onChange);
  }

  private offerPages({ pupils }: Markbook): void {
    const pages = [];
    for (let first = 0; first < pupils.length; first += PUPILS_SHOWN)
      pages.push(new Option(`${first + 1} to ${Math.min(first + PUPILS_SHOWN, pupils.length)}`));
    this.page.replaceChildren(...pages);
    byId("pupils-shown").hidden = pages.length < 2;
  }

  private paint(book: Markbook): void {
    const first = this.page.selectedIndex * PUPILS_SHOWN;
    const shown = book.pupils.slice(first, first + PUPILS_SHOWN);
    const puzzles = numbersOf(book.puzzles)?.map(String) ?? book.puzzles.map(({ name }) => name);
    const others = book.otherColumns.filter(({ isName }) => !isName);
    const head = element(
      "tr",
      "",
      ...["Pupil", "Total"].map((text) => element("th", "", text)),
      ...puzzles.map((text) => element("th", "puzzle", text)),
      ...others.map(({ label }) => element("th", "other", shortened(label))),
    );
    const remarked = remarksByPupil(book);
    const rows = shown.map((pupil, row) => this.rowOf(book, pupil, row, remarked.has(pupil)));
    byId("marks-frame").replaceChildren(
      element("table", "", element("thead", "", head), element("tbody", "", ...rows)),
    );
    setEnabled(byId("next-by-hand"), book.waiting.length > 0);
    this.paintRemarks(book, shown, remarked);
  }

  private paintRemarks(book: Markbook, shown: Pupil[], remarked: Map<Pupil, string>): void {
    const { pupils, puzzles, lostMarks } = book;
    const lines = shown.flatMap((pupil) => {
      const remarks = remarked.get(pupil);
      return remarks ? shortened(`${pupil.name}: ${remarks}`, REMARK_CHARACTERS) : [];
    });
    const unseen = remarked.size - lines.length;
    if (unseen > 0) lines.unshift(`The other pages have remarks on ${counted(unseen, "pupil")}`);
    list("remarks", [...remarksOnAll(pupils, puzzles), ...lines]);

    byId("lost").hidden = lostMarks.length === 0;
    list(
      "lost-marks",
      lostMarks.map(
        ({ name, puzzle, text, points }) =>
          `${name}, ${puzzles[puzzle].name}: ${counted(points, "point")} for ${quoted(text)}`,
      ),
    );
  }

  private rowOf(book: Markbook, pupil: Pupil, row: number, isRemarked: boolean): HTMLElement {
    const { marks, total, waiting } = book.resultOf(pupil);
    const cells = marks.map(({ answer, points, isByHand }, place) => {
      const open = () => this.dialog.open(book, pupil, answer);
      const text = `${points ?? "?"}${isByHand ? "*" : ""}`;
      const button = buttonFor(points === null ? "waiting" : "", text, open);
      button.id = `mark-${row}-${place}`;
      button.ariaLabel = `${pupil.name}, ${book.puzzles[place].name}: ${points ?? "to mark by hand"}`;
      return element("td", "mark", button);
    });
    const others = book
      .otherCellsOf(pupil)
      .filter((_, at) => !book.otherColumns[at].isName)
      .map((text) => element("td", "other", shortened(text)));
    const isTicked = book.decisions.isTicked(pupil);
    const words = isTicked ? `${total}${waiting ? " + ?" : ""} of ${book.maximum}` : "no total";
    const who = element("div", "", this.boxOf(pupil, isTicked, row), this.nameOf(pupil));
    const first = element("th", isRemarked ? "remarked" : "", who);
    const sum = element("td", "", words);
    return element("tr", isTicked ? "" : "unticked", first, sum, ...cells, ...others);
  }

  private boxOf(pupil: Pupil, checked: boolean, row: number): HTMLElement {
    const box = element("input", "");
    const ariaLabel = `Count ${pupil.name}, ${originOf(pupil)}`;
    Object.assign(box, { type: "checkbox", id: `tick-${row}`, checked, ariaLabel });
    box.addEventListener("change", () => this.tick([pupil], box.checked));
    return element("label", "", box);
  }

  private nameOf(pupil: Pupil): HTMLElement {
    const [{ typed }] = pupil.rows;
    const name = typed
      ? buttonFor("name", pupil.name, () => this.edit(typed))
      : element("span", "name", pupil.name);
    if (typed) name.ariaLabel = `Change the answers of ${pupil.name}`;
    const namesakes = namesakesOf(pupil);
    const where = `${originOf(pupil)}${namesakes && `; same name as ${namesakes}`}`;
    return element("div", "", name, " ", element("small", "", where));
  }
}
