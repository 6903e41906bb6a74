// The page's address and history. An address holds only the river, and is only ever read as one.
// The moves are in the history entry, so that a reload and Back keep them and a link does not.
import type { Progress } from "./game";

/** Firefox takes no longer address. */
const MAX_LINK_CHARACTERS = 1_000_000;

interface Entry {
  /** Only for a river that is too long for the address. */
  stones?: string;
  progress?: Progress;
}

/** From disk, the address is a path on this machine, and of no use to anyone else. */
export const canShareLinks = location.protocol.startsWith("http");

function bareAddress(): string {
  return location.href.split("#")[0];
}

/** The brackets stay, so that a link which was cut short is no shorter river. */
export function linkTo(stones: string): string | undefined {
  const link = `${bareAddress()}#stones=${encodeURI(stones)}`;
  return link.length <= MAX_LINK_CHARACTERS ? link : undefined;
}

/** The river's text in one of the page's links. Any other text is given back as it is. */
export function riverIn(text: string): string {
  const start = text.indexOf("#stones=");
  return start < 0 ? text : (new URLSearchParams(text.slice(start + 1).trim()).get("stones") ?? "");
}

/** The game of the present history entry, if it has one. A damaged link gives text that is no river. */
export function currentEntry(): Entry {
  const entry: Entry = history.state ?? {};
  if (location.hash.length <= 1) return entry;
  return { ...entry, stones: new URLSearchParams(location.hash.slice(1)).get("stones") ?? "" };
}

export function remember(stones: string, progress: Progress, isNewEntry: boolean): void {
  const link = linkTo(stones);
  const entry: Entry = link ? { progress } : { stones, progress };
  try {
    history[isNewEntry ? "pushState" : "replaceState"](entry, "", link ?? bareAddress());
  } catch {
    // Some viewers have no history to change. The game needs none.
  }
}
