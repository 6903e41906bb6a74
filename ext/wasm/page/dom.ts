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

export function onClick(id: string, act: () => unknown): void {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") act();
  });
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
