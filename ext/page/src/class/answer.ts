// The dialog that shows one answer, and takes a mark by hand.
import { byId, counted, element, onClick, onSubmit, parseSvg } from "../dom";
import type { Answer } from "./grader";
import type { Markbook } from "./markbook";
import type { Pupil } from "./pupils";

const OTHERS_SHOWN = 10;

export type PictureOf = (book: Markbook, answer: Answer) => Promise<string>;

function written({ origin, text }: Answer): string {
  return `${origin.startsWith("row") ? `R${origin.slice(1)}: ` : ""}${text || "(blank)"}`;
}

export class AnswerDialog {
  private chosen: [Markbook, Pupil, Answer] | undefined;
  private readonly dialog = byId<HTMLDialogElement>("answer");
  private readonly points = byId<HTMLInputElement>("hand-points");

  constructor(
    private readonly pictureOf: PictureOf,
    onChange: () => void,
  ) {
    onClick("close-answer", () => this.dialog.close());
    onSubmit("by-hand", () => {
      if (!this.chosen) return;
      const [book, pupil, answer] = this.chosen;
      book.byHand.set(pupil, answer, this.points.value ? this.points.valueAsNumber : undefined);
      this.dialog.close();
      const focused = document.activeElement?.id;
      onChange();
      if (focused) document.getElementById(focused)?.focus(); // the table has been made anew
    });
  }

  async open(book: Markbook, pupil: Pupil, answer: Answer): Promise<void> {
    const picture = parseSvg(await this.pictureOf(book, answer));
    const mark = answer.points === null ? "Left to you" : counted(answer.points, "point");
    const others = pupil.attempts
      .flat()
      .filter((other) => other.puzzle === answer.puzzle && other !== answer);
    const links = others.slice(0, OTHERS_SHOWN).map((other) => {
      const button = element("button", "small", `Another attempt. ${written(other).slice(0, 80)}`);
      button.addEventListener("click", () => this.open(book, pupil, other));
      return button;
    });
    this.chosen = [book, pupil, answer];
    byId("answer-heading").textContent = `${pupil.name}, ${book.puzzles[answer.puzzle].name}`;
    byId("answer-details").replaceChildren(
      ...(answer.origin ? [element("p", "written", written(answer))] : []),
      element("p", "", `${mark}: ${answer.comment}.`),
      picture,
      ...links,
    );
    this.points.value = String(book.byHand.get(pupil, answer) ?? "");
    if (!this.dialog.open) this.dialog.showModal();
    this.points.focus();
  }
}
