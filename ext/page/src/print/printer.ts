// Decides what is printed. Only #paper is, so a game's jumps and its solution never reach the page.
import { byId } from "../dom";

/** Pages, or why there are none. */
export type Printable = HTMLElement | string;

export class Printer {
  /** Called whenever the Play tab is printed, by a button or by the browser's own Print. */
  onPrint = (_printed: Printable): void => {};

  /** The browser's own Print gives the sheets if there is a set, and otherwise the game's puzzle. */
  private readonly usual: { sheets?: Printable; game?: Printable } = {};
  /** What a button has asked for. It holds for one printing, as it may be the key. */
  private asked: Printable | undefined;
  private hasBegun = false;

  constructor() {
    const forget = () => {
      if (this.asked === undefined) return;
      this.asked = undefined;
      this.lay();
    };
    addEventListener("beforeprint", () => {
      if (this.hasBegun) forget();
      this.hasBegun = true;
      if (!byId("play").hidden) this.onPrint(this.current);
    });
    // print() may return before the printing, and not every browser tells when that is over.
    for (const type of ["afterprint", "pointerdown", "keydown"]) addEventListener(type, forget);
  }

  offer(part: "sheets" | "game", pages: Printable | undefined): void {
    this.usual[part] = pages;
    this.lay();
  }

  print(pages: HTMLElement): void {
    [this.asked, this.hasBegun] = [pages, false];
    this.lay();
    this.onPrint(pages);
    print();
  }

  private get current(): Printable {
    return this.asked ?? this.usual.sheets ?? this.usual.game ?? "";
  }

  private lay(): void {
    byId("paper").replaceChildren(this.current);
  }
}
