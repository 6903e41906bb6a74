// The Play tab.
import { Connection } from "./connection";
import { byId, download, messageOf, onClick, say, setEnabled, type Tone } from "./dom";
import { Game, type View } from "./game";
import { canShareLinks, hasLink, putInAddress, riverInLink } from "./link";

/** The buttons, by what they do to the last jump. */
const JUMPS = { "-1": "shorter", "0": "same", "1": "longer" };
const KEYS: Record<string, string> = {
  "1": "shorter",
  "2": "same",
  "3": "longer",
  u: "undo",
  r: "restart",
  h: "hint",
};
const TONES: Record<View["state"], Tone> = {
  playing: "plain",
  wrong: "bad",
  crossed: "good",
  revealed: "plain",
};

export async function startPlay(): Promise<void> {
  const db = new Connection();
  const status = byId("status");
  const puzzleNote = byId("puzzle-note");
  let game: Game;
  let view: View;

  // Actions take turns, so that each sees the result of the one before, however fast the keys come.
  let lastAction = Promise.resolve();
  function inTurn(act: () => unknown): Promise<void> {
    lastAction = lastAction
      .then(async () => void (await act()))
      .catch((error) => say(status, messageOf(error), "bad"));
    return lastAction;
  }

  async function show(opening = "", tone?: Tone): Promise<void> {
    view = await game.view();
    const headline = paint(view.picture);
    say(status, `${opening} ${headline}`.trim(), tone ?? TONES[view.state]);
    for (const [change, id] of Object.entries(JUMPS)) {
      const move = view.moves.find((move) => move.change === change);
      setEnabled(byId(id), move !== undefined);
      byId(`${id}-length`).textContent = move ? `jump ${move.length}` : "–";
    }
    setEnabled(byId("undo"), game.canUndo);
    setEnabled(byId("restart"), game.canUndo);
    setEnabled(byId("hint"), view.state === "playing");
    for (const id of ["claim", "give-up"])
      setEnabled(byId(id), view.state === "playing" || view.state === "wrong");
    byId<HTMLInputElement>("route").value = game.route;
  }

  /** If the new game cannot be had, the one in hand stays. */
  async function begin(
    next: () => Promise<Game>,
    region: HTMLElement,
    complaint: string,
  ): Promise<boolean> {
    try {
      game = await next();
    } catch (error) {
      say(region, `${complaint}: ${messageOf(error)}`, "bad");
      return false;
    }
    say(puzzleNote, "");
    say(byId("link-note"), "");
    say(byId("share-note"), "");
    putInAddress(game.stones);
    byId<HTMLInputElement>("share").value = canShareLinks ? location.href : game.stones;
    await show();
    return true;
  }

  async function followAddress(): Promise<void> {
    const read = async () => Game.read(db, riverInLink());
    if (hasLink()) await begin(read, byId("link-note"), "This link is damaged");
  }

  function onAction(id: string, act: () => unknown): void {
    byId(id).addEventListener("click", () =>
      inTurn(() => byId(id).getAttribute("aria-disabled") !== "true" && act()),
    );
  }

  for (const [change, id] of Object.entries(JUMPS)) {
    onAction(id, () => {
      const move = view.moves.find((move) => move.change === change);
      if (move) game.jump(move);
      return show();
    });
  }
  for (const [id, step, opening] of [
    ["undo", "undo", "Undone."],
    ["restart", "restart", "Back at the start."],
    ["give-up", "reveal", "Here is the solution."],
  ] as const) {
    onAction(id, () => {
      game[step]();
      return show(opening);
    });
  }
  onAction("hint", async () => {
    const target = await game.hint();
    const move = view.moves.find((move) => move.target === target);
    say(
      status,
      move ? `Hint: jump ${move.length}, to ${target}.` : "Hint: there is no way across from here.",
    );
  });
  onAction("claim", async () => {
    if (await game.hasRoute())
      return say(status, "Not so: there is a route from the first stone. Keep looking.", "bad");
    game.reveal();
    await show("Right, there is no route.", "good");
  });

  function onSubmit(id: string, next: () => Promise<Game>, complaint: string): void {
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      void inTurn(async () => {
        if (!(await begin(next, puzzleNote, complaint))) return;
        byId("picture").focus({ preventScroll: true }); // so that the keys jump
        byId("board").scrollIntoView({ block: "nearest" });
      });
    });
  }
  const typedIn = (id: string) => byId<HTMLInputElement>(id).value;
  onSubmit("make", () => Game.make(db, typedIn("size"), typedIn("kind")), "No such puzzle");
  onSubmit("paste", () => Game.read(db, typedIn("pasted")), "That is no river");

  byId("share-label").textContent = canShareLinks ? "Link to this puzzle" : "This river";
  onClick("copy-share", () => copy("share"));
  onClick("copy-route", () => copy("route"));
  onClick("save-picture", () => download("frogjump.svg", "image/svg+xml", view.picture));
  onClick("print", () => print());
  addEventListener("hashchange", () => inTurn(followAddress));
  addEventListener("keydown", pressKey);

  await inTurn(async () => {
    await followAddress();
    if (game) return;
    const complaint = byId("link-note").textContent;
    await begin(() => Game.make(db, typedIn("size"), ""), status, "frogjump could not start");
    if (complaint) say(byId("link-note"), `${complaint}. Here is another puzzle.`, "bad");
  });
}

/** Shows the extension's picture, with the frog in view, and returns its headline. */
function paint(svg: string): string {
  const picture = byId("picture");
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  picture.replaceChildren(root);
  const frog = picture.querySelector(".frog")?.getBoundingClientRect();
  const frame = picture.getBoundingClientRect();
  if (!frog) picture.scrollTop = 0;
  else if (
    frog.top < frame.top + frame.height / 6 ||
    frog.bottom > frame.top + frame.height / 1.6
  ) {
    picture.scrollTop += frog.top - frame.top - frame.height / 3;
  }
  return (root.querySelector("title")?.textContent ?? "").replace(/^A river of .*?\. /, "");
}

function pressKey(event: KeyboardEvent): void {
  const id = KEYS[event.key.toLowerCase()];
  const isTyping =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  if (!id || isTyping || event.ctrlKey || event.metaKey || event.altKey || byId("play").hidden)
    return;
  event.preventDefault();
  byId(id).click();
}

async function copy(id: string): Promise<void> {
  const field = byId<HTMLInputElement>(id);
  try {
    await navigator.clipboard.writeText(field.value);
    say(byId("share-note"), "Copied.", "good");
  } catch {
    field.select();
    say(
      byId("share-note"),
      document.execCommand("copy") ? "Copied." : "It is selected: now copy it.",
    );
  }
}
