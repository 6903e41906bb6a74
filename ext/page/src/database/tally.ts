// Counts the rows that a script has changed, without those that it has rolled back.
import type { Outcome } from "./protocol";

export class Tally {
  rolledBack: Outcome["rolledBack"];

  private hasWritten = false;
  private committed = 0;
  /** In the open transaction. NaN after a ROLLBACK TO, as SQLite does not say how much that undid. */
  private open = 0;

  get rows(): number | undefined {
    const rows = this.committed + this.open;
    return this.hasWritten && !Number.isNaN(rows) ? rows : undefined;
  }

  add(rows: number): void {
    this.hasWritten = true;
    this.open += rows;
  }

  commit(): void {
    this.committed += this.open;
    this.open = 0;
  }

  rollBack(extent: "all" | "part"): void {
    this.rolledBack = extent;
    this.open = extent === "all" ? 0 : Number.NaN;
  }
}
