// The Share card: the link, the answer to hand in, and the picture.
import { byId, download, onClick, say } from "../dom";
import type { Game } from "./game";
import { canShareLinks, linkTo } from "./link";

async function copy(id: string): Promise<void> {
  const field = byId<HTMLInputElement>(id);
  byId("share-note").dataset.copied = id;
  try {
    await navigator.clipboard.writeText(field.value);
    say(byId("share-note"), "Copied.", "good");
  } catch {
    field.select();
    const isCopied = document.execCommand("copy");
    say(byId("share-note"), isCopied ? "Copied." : "It is selected: now copy it.");
  }
}

export function startSharing(currentGame: () => Game): void {
  onClick("copy-share", () => copy("share"));
  onClick("copy-route", () => copy("route"));
  onClick("save-picture", async () =>
    download("frogjump.svg", "image/svg+xml", await currentGame().picture()),
  );
}

export function shareAnswer(answer: string): void {
  const [field, note] = [byId<HTMLInputElement>("route"), byId("share-note")];
  if (field.value !== answer && note.dataset.copied) say(note, "");
  field.value = answer;
}

export function shareRiver(stones: string): void {
  const link = canShareLinks ? linkTo(stones) : undefined;
  byId("share-label").textContent = link ? "Link to this puzzle" : "This river";
  byId<HTMLInputElement>("share").value = link ?? stones;
  delete byId("share-note").dataset.copied;
  const refusal = "This river is too long for a link. Send the river itself, to be pasted.";
  say(byId("share-note"), canShareLinks && !link ? refusal : "", "bad");
}
