// Small helpers for the document. Text only ever goes in as text.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Type;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function buttonFor(className: string, text: string, act: () => unknown): HTMLElement {
  const button = element("button", className, text);
  button.addEventListener("click", act);
  return button;
}

/** `redraw` may replace the element that has the keyboard's focus by a new one with its id. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement?.id;
  redraw();
  if (focused) document.getElementById(focused)?.focus();
}

export type Tone = "plain" | "good" | "bad";

/** For a live region. A new node is announced even if its words are the same as the last. */
export function say(region: HTMLElement, text: string, tone: Tone = "plain"): void {
  region.dataset.tone = tone;
  region.replaceChildren(...(text ? [element("span", "", text)] : []));
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(button: HTMLElement, isOn: boolean): void {
  button.setAttribute("aria-disabled", String(!isOn));
}

export function isEnabled(button: HTMLElement): boolean {
  return button.getAttribute("aria-disabled") !== "true";
}

export function onClick(id: string, act: (event: MouseEvent) => unknown): void {
  const button = byId(id);
  button.addEventListener("click", (event) => {
    if (isEnabled(button)) act(event);
  });
}

/** Whether this is the second click of a double click, or the second tap of a double tap. */
export function isRepeat(event: MouseEvent): boolean {
  // A browser counts the clicks of a mouse in `detail`, but may not count taps.
  const { dataset } = event.currentTarget as HTMLElement;
  const isSoonAfter = event.timeStamp - Number(dataset.lastClick) < 400;
  dataset.lastClick = String(event.timeStamp);
  return event.detail > 1 || (event.detail === 1 && isSoonAfter && !matchMedia("(hover)").matches);
}

/** A double click on the form's button submits it once. */
export function onSubmit(id: string, act: () => unknown): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
  byId(id)
    .querySelector("button")
    ?.addEventListener("click", (event) => isRepeat(event) && event.preventDefault());
}

/**
 * After a tap, the page or the river may move. The second tap of a double tap must not press the
 * button or the stone that is there now.
 */
export function ignoreStrayTaps(area: HTMLElement): void {
  let last = { control: null as Element | null, x: 0, y: 0, time: 0 };
  const onAnyClick = (event: MouseEvent) => {
    if (event.detail === 0) return; // from the keyboard
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = (event.target as Element).closest("button, #picture");
    const isSamePlace = time - last.time < 500 && Math.hypot(x - last.x, y - last.y) < 16;
    if (isSamePlace && (control !== last.control || control?.id === "picture")) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { control, x, y, time };
    }
  };
  area.addEventListener("click", onAnyClick, { capture: true });
}

/** The whole number in a field. It throws unless that is within the field's min and max. */
export function numberIn(id: string, noun: string): number {
  const field = byId<HTMLInputElement>(id);
  if (field.value && field.validity.valid) return field.valueAsNumber;
  throw new Error(`choose from ${field.min} to ${Number(field.max).toLocaleString("en")} ${noun}`);
}

/** Only for the extension's own pictures, which hold no script. */
export function parseSvg(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** "1 row", "1,000 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** The extension's "[0,1,3]" as "0, 1, 3". */
export function spacedOut(positions: string): string {
  return positions.replace(/[[\]]/g, "").replaceAll(",", ", ");
}

/** Text on one line. If it is long, it loses its middle, as its end may be a puzzle's number. */
export function shortened(text: string, most = 60): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > most ? `${line.slice(0, most - 20)}…${line.slice(-20)}` : line;
}

export function quoted(text: string): string {
  return `“${shortened(text)}”`;
}

/** Ends the text with a full stop, unless it is a question, as some of the extension's messages are. */
export function sentence(text: string): string {
  return text.endsWith("?") ? text : `${text}.`;
}

/** Returns all that can be said: a page is not told whether the file was saved. */
export function download(name: string, type: string, content: BlobPart): string {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `The download of ${name} has started.`;
}

/** Calls `act` with each file that the user picks after pressing the button. */
export function onFile(buttonId: string, act: (file: File) => unknown): void {
  const chooser = byId<HTMLInputElement>(`${buttonId}-chooser`);
  onClick(buttonId, () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // so that the same file can be chosen again
    if (file) act(file);
  });
}

/** A browser refuses to read a file that has changed since it was chosen, and blames permissions. */
export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(
      `${file.name} changed, was moved or was locked as it was read. Close the program that writes it, and choose it again`,
    );
  }
}

export function askBeforeLeaving(wouldLoseWork: () => boolean): void {
  addEventListener("beforeunload", (event) => wouldLoseWork() && event.preventDefault());
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
