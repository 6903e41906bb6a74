// The river in the page's address. It is only ever read as a river.

/** From disk, the address is a path on this machine, and of no use to anyone else. */
export const canShareLinks = location.protocol.startsWith("http");

export function hasLink(): boolean {
  return location.hash.length > 1;
}

/** A link that is damaged gives text that frogjump refuses, or throws. */
export function riverInLink(): string {
  const river = new URLSearchParams(location.hash.slice(1)).get("stones");
  if (!river) throw new Error("it has no stones");
  return river;
}

/** The brackets stay, so that a link which was cut short is no shorter river. */
export function putInAddress(stones: string): void {
  try {
    history.replaceState(null, "", `#stones=${encodeURI(stones)}`);
  } catch {
    // Some viewers have no address to change. The game needs none.
  }
}
