// The Play tab: turns what the player does into moves of a Game, and shows the result.

import { Connection } from "../database/connection";
import {
  byId,
  ignoreStrayTaps,
  isEnabled,
  messageOf,
  numberIn,
  onClick,
  onSubmit,
  say,
  setEnabled,
  spacedOut,
  type Tone,
} from "../dom";
import { MAX_PRINTED_STONES, pagesOf } from "../print/paper";
import type { Printable, Printer } from "../print/printer";
import { MAX_STONES, makeRiver, readRiver } from "../rivers";
import { Board } from "./board";
import { Game, type Move, type Progress, type State } from "./game";
import { currentEntry, remember, riverIn } from "./link";
import { shareAnswer, shareRiver, startSharing } from "./share";

const FIRST_SIZE = 9;
const MORE_STONES_EACH_TIME = 3;

/** The buttons, by what they do to the last jump. */
const JUMPS = { "-1": "shorter", "0": "same", "1": "longer" };

/** What the status says in each state, with the picture's title in place of TITLE. */
const STATUS: Record<State, [string, Tone]> = {
  playing: ["TITLE", "plain"],
  stuck: ["TITLE Undo to try another jump.", "bad"],
  wrong: ["TITLE Undo to try another jump.", "bad"],
  crossed: ["TITLE", "good"],
  "gave up": ["Here is the solution.", "plain"],
  "no route": ["Right, there is no route.", "good"],
};

const NOTHING_TO_UNDO = "TITLE If you are sure, press There is no route.";

class Play {
  private readonly db = new Connection();
  private readonly status = byId("status");
  private readonly board = new Board(
    (position) => this.inTurn(() => this.jumpTo(position)),
    () => this.inTurn(() => this.paint()),
  );
  private game!: Game;
  private state: State = "playing";
  private moves: Move[] = [];
  private handout: Printable = "";
  /** Steps through the history that the game has yet to follow. Till then, its entry is another's. */
  private stepsBehind = 0;
  private lastAction = Promise.resolve();

  constructor(private readonly printer: Printer) {}

  start(): Promise<void> {
    this.wireControls();
    this.wireCards();
    addEventListener("popstate", () => {
      this.stepsBehind++;
      void this.inTurn(() => --this.stepsBehind === 0 && this.followAddress());
    });
    return this.inTurn(async () => {
      await this.followAddress();
      if (this.game) return;
      const complaint = byId("link-note").textContent;
      await this.begin(await makeRiver(this.db, FIRST_SIZE, "unique"), false);
      if (complaint) say(byId("link-note"), `${complaint} Here is another puzzle.`, "bad");
    });
  }

  /** Actions take turns, so that each sees the result of the one before, however fast the keys come. */
  private inTurn(act: () => unknown): Promise<void> {
    this.lastAction = this.lastAction
      .then(async () => void (await act()))
      .catch((error) => say(this.status, `${messageOf(error)}.`, "bad"));
    return this.lastAction;
  }

  private wireControls(): void {
    const onAction = (id: string, act: () => unknown) =>
      byId(id).addEventListener("click", () => this.inTurn(() => isEnabled(byId(id)) && act()));
    for (const [change, id] of Object.entries(JUMPS)) {
      onAction(id, () => this.jumpTo(this.moves.find((move) => move.change === change)?.target));
    }
    for (const [id, step] of [
      ["undo", "undo"],
      ["restart", "restart"],
      ["give-up", "giveUp"],
    ] as const) {
      onAction(id, () => {
        this.game[step]();
        return this.show();
      });
    }
    onAction("hint", () => this.hint());
    onAction("claim", async () => {
      if (await this.game.claimNoRoute()) return this.show();
      say(this.status, "Not so: there is a route from the first stone. Keep looking.", "bad");
    });
    onAction("next", async () => {
      const size = Math.max(this.game.size + MORE_STONES_EACH_TIME, FIRST_SIZE);
      await this.begin(await makeRiver(this.db, Math.min(size, MAX_STONES), "unique"));
      byId("picture").focus({ preventScroll: true });
    });
  }

  private wireCards(): void {
    const offer = (id: string, complaint: string, getRiver: () => Promise<string>) =>
      onSubmit(id, () =>
        this.inTurn(async () => {
          try {
            await this.begin(await getRiver());
          } catch (error) {
            return say(byId("puzzle-note"), `${complaint}: ${messageOf(error)}.`, "bad");
          }
          byId("picture").focus({ preventScroll: true }); // so that the keys jump
          scrollTo(0, 0);
        }),
      );
    const typedIn = (id: string) => byId<HTMLInputElement>(id).value;
    offer("make", "No puzzle was made", () => {
      const kind = typedIn("kind") || (Math.random() < 0.5 ? "crossable" : "blocked");
      return makeRiver(this.db, numberIn("size", "stones"), kind);
    });
    offer("paste", "That is no river", () => readRiver(this.db, riverIn(typedIn("pasted"))));

    startSharing(() => this.game);
    onClick("print", () => {
      if (typeof this.handout === "string") say(byId("share-note"), this.handout, "bad");
      else this.printer.print(this.handout);
    });
  }

  /** If the address has no good river, the game in hand stays. */
  private async followAddress(): Promise<void> {
    const { stones, progress } = currentEntry();
    if (stones === undefined) return;
    try {
      await this.begin(await readRiver(this.db, stones), false, progress);
    } catch (error) {
      say(byId("link-note"), `This link is damaged: ${messageOf(error)}.`, "bad");
    }
  }

  private async begin(stones: string, isNewEntry = true, progress?: Progress): Promise<void> {
    this.game = await Game.on(this.db, stones, progress);
    this.board.stoneCount = this.game.size;
    this.remember(isNewEntry);
    for (const id of ["puzzle-note", "link-note"]) say(byId(id), "");
    shareRiver(stones);
    this.handout = await pagesOf(this.db, [{ name: "", stones }], false).catch(
      (error) => `This puzzle cannot be printed: ${messageOf(error)}.`,
    );
    this.printer.offer("game", this.handout);
    await this.show();
  }

  private async jumpTo(position: string | undefined): Promise<void> {
    const from = this.game.position;
    if (!position || position === from || this.state !== "playing") return;
    this.game.jumpTo(position);
    await this.show();
    this.board.hopFrom(from);
  }

  private async hint(): Promise<void> {
    const target = await this.game.hint();
    const move = this.moves.find((move) => move.target === target);
    const words = move ? `jump ${move.length}, to ${target}` : "there is no way across from here";
    say(this.status, `Hint: ${words}.`);
  }

  /** Returns the picture's title. The solution keeps its headline and legend, as its marks need them. */
  private async paint(): Promise<string> {
    const modifiers = [`width ${this.board.width}`, ...(this.game.progress.ending ? [] : ["bare"])];
    const targets = this.moves.map((move) => move.target);
    return this.board.paint(await this.game.picture(...modifiers), targets);
  }

  private async show(): Promise<void> {
    const { game } = this;
    ({ state: this.state, moves: this.moves } = await game.look());
    const isAbridged = this.state === "gave up" && game.size > MAX_PRINTED_STONES;
    const route = isAbridged && (await game.bestRoute());
    say(byId("whole-route"), route ? `The whole route: ${spacedOut(route)}` : "");
    const title = await this.paint();
    const [words, tone] = STATUS[this.state];
    const isStuckAtOnce = this.state === "stuck" && !game.hasBegun;
    say(this.status, (isStuckAtOnce ? NOTHING_TO_UNDO : words).split("TITLE").join(title), tone);
    this.setControls();
    shareAnswer(game.answer);
    this.remember(false);
  }

  private remember(isNewEntry: boolean): void {
    if (this.stepsBehind === 0) remember(this.game.stones, this.game.progress, isNewEntry);
  }

  private setControls(): void {
    const needsUndo = this.state === "stuck" || this.state === "wrong";
    const isOver = this.state !== "playing" && !needsUndo;
    for (const [change, id] of Object.entries(JUMPS)) {
      const move = this.moves.find((move) => move.change === change);
      setEnabled(byId(id), move !== undefined);
      byId(id).hidden = isOver;
      byId(`${id}-length`).textContent = move ? `jump ${move.length}` : "–";
    }
    byId("next").hidden = !isOver;
    setEnabled(byId("next"), isOver);
    setEnabled(byId("undo"), this.game.canUndo);
    setEnabled(byId("restart"), this.game.hasBegun);
    byId("undo").classList.toggle("primary", needsUndo && this.game.hasBegun);
    setEnabled(byId("hint"), this.state === "playing");
    for (const id of ["claim", "give-up"]) setEnabled(byId(id), !isOver);
  }
}

/** A button names its own key. */
function pressKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element && event.target.closest("input, select, textarea, #marking");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || byId("play").hidden) return;
  // On a keyboard with no Latin letters, such as a Cyrillic one, a key counts by its place.
  const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const key = CSS.escape(letter.toUpperCase());
  const button = byId("board").querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  if (button) event.preventDefault();
  button?.click();
}

export function startPlay(printer: Printer): Promise<void> {
  addEventListener("keydown", pressKey);
  ignoreStrayTaps(byId("play"));
  return new Play(printer).start();
}
