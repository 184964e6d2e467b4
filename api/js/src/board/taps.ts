// Which taps are meant, on every board. A tap makes its move at once. So the
// second half of a double-tap or a double-click has nothing left to do, and is ignored.

/** How far a press may drift and still be a tap, in pixels. The halves of a double-tap may be twice as far apart. */
export const driftOf = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? 6 : 12);
/** The most that they may be apart as a share of a piece's width, so that the middle of the piece beside it is never that near. */
const doubleShare = 0.75;
/** How soon the second half must begin after the first. With a mouse, the system's own setting counts too. */
const doubleMilliseconds = 400;

/** A press of a finger or of the mouse on a card, a light or a square. */
interface Press {
  start: PointerEvent;
  piece: Element;
  /** Where the piece was then. */
  box: DOMRect;
  /** The press before it, if that was a tap which counted. */
  before: Press | undefined;
  isSoon: boolean;
}

export class Taps {
  #press: Press | undefined;
  /** The last press, if that was a tap which counted. */
  #tap: Press | undefined;

  constructor(surface: HTMLElement) {
    surface.addEventListener('pointerdown', (start) => {
      const [piece, before] = [(start.target as Element).closest('button'), this.#tap];
      const isSoon = !!before && start.timeStamp - before.start.timeStamp < doubleMilliseconds;
      this.#press = piece ? { start, piece, box: piece.getBoundingClientRect(), before, isSoon } : undefined;
      this.#tap = undefined;
    });
    surface.addEventListener('mousedown', ({ detail }) => {
      if (this.#press?.start.pointerType === 'mouse' && detail === 2) this.#press.isSoon = true;
    });
    // Neither a key, nor a click that no pointer made, is half of a double-tap. The detail of such a click is 0.
    const reset = () => (this.#press = this.#tap = undefined);
    surface.addEventListener('keydown', reset);
    surface.addEventListener('click', ({ detail }) => detail === 0 && reset(), { capture: true });
  }

  /**
   * Call when a piece has been tapped, or chosen with a key. It returns whether to make the move.
   * With `twice`, the player may mean two quick taps on this piece.
   */
  accept(twice = false): boolean {
    const press = this.#press;
    this.#press = undefined;
    if (press && isSecondHalf(press, twice)) return false;
    this.#tap = press && { ...press, before: undefined };
    return true;
  }

  /** Lets the next tap count. Call when something other than a move has changed the board. */
  forget(): void {
    this.#tap = undefined;
  }
}

function isSecondHalf({ start, piece, box, before, isSoon }: Press, twice: boolean): boolean {
  if (!before || !isSoon) return false;
  // A card that has gone to another pile may be tapped again there.
  const hasLeft = Math.hypot(box.x - before.box.x, box.y - before.box.y) > box.width / 2;
  if (piece === before.piece && !hasLeft) return !twice;
  return distance(before.start, start) < Math.min(2 * driftOf(start), doubleShare * box.width);
}

export function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.pageX - b.pageX, a.pageY - b.pageY);
}
