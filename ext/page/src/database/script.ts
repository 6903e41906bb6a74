// Keeps track of where in a script the next statement starts, for the console's messages.
import type { Place } from "./protocol";

/** What SQLite skips before a statement: white space, comments and empty statements. */
const BLANK = /[\s;]+|--[^\n]*|\/\*.*?(?:\*\/|$)/sy;

export class ScriptPosition {
  private ranBefore = 0;
  /** The end of the last statement that ran. */
  private end = 0;
  /** The next statement's first character, and its line. */
  private start = 0;
  private line = 1;

  constructor(private readonly script: string) {
    this.findStart();
  }

  get place(): Place {
    return { line: this.line, ranBefore: this.ranBefore };
  }

  get isAtEnd(): boolean {
    return this.start >= this.script.length;
  }

  /** The next statement's first word in capitals, or the dot command that stands in its place. */
  get firstWord(): string {
    const word = /^\.?\w*/.exec(this.script.slice(this.start, this.start + 40))?.[0] ?? "";
    return word.startsWith(".") ? word : word.toUpperCase();
  }

  /** Moves past a statement, given with all that SQLite skipped before it. */
  pass(statement: string): void {
    this.ranBefore++;
    this.end += statement.length;
    this.findStart();
  }

  private findStart(): void {
    const previous = this.start;
    this.start = BLANK.lastIndex = this.end;
    while (BLANK.test(this.script)) this.start = BLANK.lastIndex;
    this.line += this.script.slice(previous, this.start).split("\n").length - 1;
  }
}
