// The dialog that shows one answer, and takes a mark by hand.
import {
  buttonFor,
  byId,
  counted,
  element,
  keepingFocus,
  onClick,
  onSubmit,
  parseSvg,
  spacedOut,
} from "../dom";
import type { Answer, Grader } from "./grader";
import { isMarkedOnce, keyOf } from "./hand";
import type { Markbook } from "./markbook";
import type { Pupil } from "./pupils";

const OTHERS_SHOWN = 10;

function written({ origin, text }: Answer): string {
  return `${origin.startsWith("row") ? `R${origin.slice(1)}: ` : ""}${text || "(blank)"}`;
}

export class AnswerDialog {
  private chosen: [Markbook, Pupil, Answer] | undefined;
  private readonly dialog = byId<HTMLDialogElement>("answer");
  private readonly points = byId<HTMLInputElement>("hand-points");

  constructor(
    private readonly grader: Grader,
    onChange: () => void,
  ) {
    onClick("close-answer", () => this.dialog.close());
    onSubmit("by-hand", () => {
      if (!this.chosen) return;
      const [book, pupil, answer] = this.chosen;
      const [key, { puzzle, text }] = [keyOf(pupil, answer), answer];
      const name = isMarkedOnce(answer) ? undefined : pupil.name;
      book.byHand[key] = { puzzle, text, name, points: this.points.valueAsNumber };
      if (!this.points.value) delete book.byHand[key];
      this.dialog.close();
      keepingFocus(onChange);
    });
  }

  async open(book: Markbook, pupil: Pupil, answer: Answer): Promise<void> {
    const { picture, route } = await this.grader.detailsOf(book.puzzles, answer);
    const solution = route && `The best route is ${spacedOut(route)}.`;
    const isSame = ({ puzzle, text }: Answer) => puzzle === answer.puzzle && text === answer.text;
    const writers = book.pupils.filter(({ attempts }) => attempts.flat().some(isSame)).length;
    const reach = isMarkedOnce(answer)
      ? `${counted(writers, "pupil")} wrote this, and your mark holds for all who write it.`
      : "Your mark is for this pupil alone.";
    const mark = answer.points === null ? "Left to you" : counted(answer.points, "point");
    const others = pupil.attempts
      .flat()
      .filter((other) => other.puzzle === answer.puzzle && other !== answer);
    const links = others.slice(0, OTHERS_SHOWN).map((other) => {
      const words = `Another attempt. ${written(other).slice(0, 80)}`;
      return buttonFor("small", words, () => this.open(book, pupil, other));
    });
    this.chosen = [book, pupil, answer];
    byId("answer-heading").textContent = `${pupil.name}, ${book.puzzles[answer.puzzle].name}`;
    byId("answer-details").replaceChildren(
      ...(answer.origin ? [element("p", "written", written(answer))] : []),
      element("p", "", `${mark}: ${answer.comment}. ${reach}`),
      element("p", "", solution ?? "This river has no route."),
      parseSvg(picture ?? ""),
      ...links,
    );
    this.points.value = String(book.byHand[keyOf(pupil, answer)]?.points ?? "");
    if (!this.dialog.open) this.dialog.showModal();
    this.points.focus();
  }
}
