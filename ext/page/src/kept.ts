// Work that outlasts a reload. It is kept for this tab alone, as the computer may be shared.
import { byId, element } from "./dom";

export class Kept<Value> {
  private readonly key: string;
  private readonly warning: HTMLElement;

  /** `subject` says to the user what is kept. */
  constructor(subject: string) {
    this.key = `frogjump: ${subject}`;
    this.warning = element("span", "", `The browser will not keep ${subject} over a reload. `);
  }

  read(): Value | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? "");
    } catch {
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      sessionStorage.removeItem(this.key); // if there is no room, an older value must not come back
      sessionStorage.setItem(this.key, JSON.stringify(value));
      this.warning.remove();
    } catch {
      if (!this.warning.isConnected) byId("kept-note").append(this.warning);
    }
  }
}

/** Keeps what is typed into these fields. The result keeps a value that the page itself has set. */
export function keepFields(
  subject: string,
  fields: (HTMLElement & { value: string })[],
): () => void {
  const kept = new Kept<string[]>(subject);
  const keep = () => kept.write(fields.map(({ value }) => value));
  const values = kept.read();
  for (const [index, field] of fields.entries()) {
    field.value = values?.[index] ?? field.value;
    field.addEventListener("input", keep);
  }
  return keep;
}
