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

export type Tone = "plain" | "good" | "bad";

/** For a live region. A new node is announced even if its words are the same as the last. */
export function say(region: HTMLElement, text: string, tone: Tone = "plain"): void {
  region.dataset.tone = tone;
  region.replaceChildren(...(text ? [element("span", "", text)] : []));
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setEnabled(button: HTMLElement, isEnabled: boolean): void {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

export function onClick(id: string, act: (event: MouseEvent) => unknown): void {
  const button = byId(id);
  button.addEventListener("click", (event) => {
    if (button.getAttribute("aria-disabled") !== "true") act(event);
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

/** "1 row", "1,000 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function download(name: string, type: string, content: BlobPart): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
