// The dialog in which a teacher types a pupil's answers from paper. Each keystroke is kept at once.
import { byId, element, onClick } from "../dom";
import type { Puzzle } from "../print/paper";

export interface TypedPupil {
  /** It stays the same when the name or the answers change. */
  serial: number;
  name: string;
  /** By the place of the puzzle. It may have been typed for a set of another size. */
  answers: (string | undefined)[];
}

/** What the dialog works on. */
export interface Typed {
  pupils: TypedPupil[];
  lastSerial: number;
}

export function isEmpty({ name, answers }: TypedPupil): boolean {
  return [name, ...answers].every((text) => !text?.trim());
}

export class TypingDialog {
  private readonly dialog = byId<HTMLDialogElement>("typing");

  constructor(
    private readonly onInput: () => void,
    onClose: () => void,
  ) {
    this.dialog.addEventListener("close", () => {
      if (this.dialog.open) return;
      byId("typed-fields").replaceChildren();
      onClose();
    });
    onClick("typing-done", () => this.dialog.close());
    byId("typed-fields").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const next = (event.target as HTMLElement).parentElement?.nextElementSibling;
      (next?.querySelector("input") ?? byId("next-pupil")).focus();
    });
  }

  add(typed: Typed, puzzles: Puzzle[]): void {
    typed.pupils = typed.pupils.filter((pupil) => !isEmpty(pupil));
    const pupil = { serial: ++typed.lastSerial, name: "", answers: [] };
    typed.pupils.push(pupil);
    this.edit(typed, puzzles, pupil);
  }

  edit(typed: Typed, puzzles: Puzzle[], pupil: TypedPupil): void {
    const name = this.fieldFor("Name", pupil.name, (text) => {
      pupil.name = text;
    });
    const answers = puzzles.map((puzzle, place) =>
      this.fieldFor(puzzle.name, pupil.answers[place] ?? "", (text) => {
        pupil.answers[place] = text;
      }),
    );
    name.querySelector("input")?.setAttribute("autocapitalize", "words");
    byId("typed-fields").replaceChildren(name, ...answers);
    byId("typing-heading").textContent = `Pupil ${typed.pupils.indexOf(pupil) + 1}`;
    byId("next-pupil").onclick = () => this.add(typed, puzzles);
    byId("remove-pupil").onclick = () => {
      if (!isEmpty(pupil) && !confirm(`Remove ${pupil.name || "this pupil"}, with all answers?`))
        return;
      typed.pupils = typed.pupils.filter((other) => other !== pupil);
      this.onInput();
      this.dialog.close();
    };
    if (!this.dialog.open) this.dialog.showModal();
    name.querySelector("input")?.focus();
  }

  private fieldFor(label: string, value: string, set: (text: string) => void): HTMLElement {
    const field = element("input", "");
    Object.assign(field, { value, spellcheck: false, enterKeyHint: "next" });
    // With autocomplete, the browser would remember the names for the next user.
    for (const help of ["autocomplete", "autocapitalize", "autocorrect"])
      field.setAttribute(help, "off");
    field.addEventListener("input", () => {
      set(field.value);
      this.onInput();
    });
    return element("label", "", label, field);
  }
}
