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
import { sharedKey } from "./decisions";
import type { Grader } from "./grader";
import type { Markbook } from "./markbook";
import { type Answer, isBlank, type Pupil } from "./pupils";

const OTHERS_SHOWN = 10;

function written({ row, text }: Answer): string {
  return `${row.typed ? "" : `R${row.origin.slice(1)}: `}${text || "(blank)"}`;
}

/** Whom a mark for this answer would reach. */
function reachOf({ pupils, decisions }: Markbook, answer: Answer): string {
  if (!decisions.isShared(answer)) return "Your mark is for this pupil alone.";
  const isSame = (other: Answer) =>
    decisions.isShared(other) && sharedKey(other) === sharedKey(answer);
  const count = pupils.filter(({ answers }) => answers[answer.puzzle].some(isSame)).length;
  return isBlank(answer.text)
    ? `${counted(count, "pupil")} left this blank, and your mark holds for all who do.`
    : `${counted(count, "pupil")} wrote this, and your mark holds for all who write it.`;
}

export class AnswerDialog {
  private chosen: [Markbook, Answer] | undefined;
  private readonly dialog = byId<HTMLDialogElement>("answer");
  private readonly points = byId<HTMLInputElement>("hand-points");

  constructor(
    private readonly grader: Grader,
    onChange: () => void,
  ) {
    onClick("close-answer", () => this.dialog.close());
    onSubmit("by-hand", () => {
      if (!this.chosen) return;
      const [{ decisions }, answer] = this.chosen;
      decisions.mark(answer, this.points.value ? this.points.valueAsNumber : undefined);
      this.dialog.close();
      keepingFocus(onChange);
    });
  }

  async open(book: Markbook, pupil: Pupil, answer: Answer): Promise<void> {
    const { picture, route } = await this.grader.detailsOf(book.puzzles, answer);
    const solution = route && `The best route is ${spacedOut(route)}.`;
    const mark = answer.points === null ? "Left to you" : counted(answer.points, "point");
    const others = pupil.answers[answer.puzzle].filter((other) => other !== answer);
    const links = others.slice(0, OTHERS_SHOWN).map((other) => {
      const words = `Another answer. ${written(other).slice(0, 80)}`;
      return buttonFor("small", words, () => this.open(book, pupil, other));
    });
    this.chosen = [book, answer];
    byId("answer-heading").textContent = `${pupil.name}, ${book.puzzles[answer.puzzle].name}`;
    byId("answer-details").replaceChildren(
      ...(answer.isMissing ? [] : [element("p", "written", written(answer))]),
      element("p", "", `${mark}: ${answer.comment}. ${reachOf(book, answer)}`),
      element("p", "", solution ?? "This river has no route."),
      parseSvg(picture ?? ""),
      ...links,
    );
    this.points.value = String(book.decisions.pointsOf(answer) ?? "");
    if (!this.dialog.open) this.dialog.showModal();
    this.points.focus();
  }
}
