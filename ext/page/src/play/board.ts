// The river on the screen: the extension's picture, made to fit, hop and take taps.
import { byId, parseSvg } from "../dom";

const MIN_WIDTH = 280;
/** On a wider board, the picture is laid out for about as many pixels as it needs, and enlarged. */
const ENLARGED = { perStone: 50, least: 800, most: 1200 };
/** How far from a stone a tap may land, in the picture's own pixels. */
const TAP_RADIUS = 32;

function centreOf(shape: Element): DOMPoint {
  const { x, y, width, height } = shape.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}

export class Board {
  stoneCount = 0;

  private readonly frame = byId("picture");
  private paintedWidth = 0;

  constructor(onTap: (position: string) => void, onResize: () => void) {
    this.frame.addEventListener("click", (event) => {
      const position = this.stoneNear(event.clientX, event.clientY);
      if (position) onTap(position);
    });
    addEventListener("resize", () => this.keepFrogInView());
    new ResizeObserver(() => {
      if (this.paintedWidth && this.frame.offsetWidth && this.paintedWidth !== this.width)
        onResize();
    }).observe(this.frame);
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => this.makeRoom()));
    for (const part of byId("board").children) watcher.observe(part);
  }

  /** The width to ask the extension for. */
  get width(): number {
    const available = this.frame.offsetWidth || innerWidth;
    const needed = Math.max(ENLARGED.least, ENLARGED.perStone * this.stoneCount);
    return Math.max(MIN_WIDTH, Math.min(available, needed, ENLARGED.most));
  }

  /** Shows a picture, rings the stones that the frog can jump to, and returns the picture's title. */
  paint(svg: string, targets: string[]): string {
    const root = parseSvg(svg);
    this.paintedWidth = Number(root.getAttribute("width"));
    // As a tooltip, the title would cover the river.
    const title = root.querySelector("title");
    root.setAttribute("aria-label", title?.textContent ?? "");
    title?.remove();
    this.frame.replaceChildren(root);
    for (const position of targets) this.shapeAt(position)?.classList.add("target");
    this.keepFrogInView();
    return title?.textContent ?? "";
  }

  /** Shows how the frog came from this stone, or how it fell in. */
  hopFrom(position: string): void {
    const stone = this.shapeAt(position);
    const frog = this.frame.querySelector(".frog");
    if (!stone || !frog || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const splash = this.frame.querySelector(".splash");
    const [from, now, to] = [stone, frog, splash ?? frog].map(centreOf);
    const steps = Array.from({ length: 9 }, (_, step) => {
      const share = step / 8;
      const x = (from.x + (to.x - from.x) * share - now.x) / this.zoom;
      const y = (from.y + (to.y - from.y) * share - now.y) / this.zoom;
      return { translate: `${x}px ${y - 100 * share * (1 - share)}px` };
    });
    frog.animate(steps, 260);
    splash?.animate([{ opacity: 0 }, { opacity: 0, offset: 0.8 }, { opacity: 1 }], 320);
  }

  /** The frog is part of its stone's group, so that stone cannot be measured during a hop. */
  private finishHop(): void {
    for (const motion of this.frame.getAnimations({ subtree: true })) motion.finish();
  }

  /** If the window is too low even for the smallest river, the board grows past it. */
  private makeRoom(): void {
    const board = byId("board");
    board.style.minHeight = "";
    if (board.scrollHeight > board.clientHeight) board.style.minHeight = `${board.scrollHeight}px`;
  }

  private get zoom(): number {
    return this.frame.clientWidth / this.paintedWidth;
  }

  /** A stone's group holds its label, and then its shape. */
  private shapeAt(position: string): Element | null {
    return this.frame.querySelector(`[data-position="${position}"] > :last-child`);
  }

  private stoneNear(x: number, y: number): string | undefined {
    this.finishHop();
    let nearest = { position: undefined as string | undefined, distance: TAP_RADIUS * this.zoom };
    for (const stone of this.frame.querySelectorAll<SVGElement>("[data-position]")) {
      const centre = centreOf(stone);
      const distance = Math.hypot(centre.x - x, centre.y - y);
      if (distance < nearest.distance) nearest = { position: stone.dataset.position, distance };
    }
    return nearest.position;
  }

  private keepFrogInView(): void {
    this.finishHop();
    const shapes = this.frame.querySelectorAll(".frog, .target, .splash");
    const heights = Array.from(shapes, (shape) => centreOf(shape).y);
    if (heights.length === 0) {
      this.frame.scrollTop = 0; // a solution is read from its top
      return;
    }
    const { top, bottom } = this.frame.getBoundingClientRect();
    const room = 36 * this.zoom; // for the arcs above a stone and its position below
    const [first, last] = [Math.min(...heights) - room, Math.max(...heights) + room];
    if (first < top || last > bottom) {
      this.frame.scrollTop += Math.min((first + last - top - bottom) / 2, first + room / 2 - top);
    }
  }
}
