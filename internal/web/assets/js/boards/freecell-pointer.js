// FreeCell: telling drags, clicks and double-clicks apart, by mouse or by finger.
//
// A click cannot know whether a second will follow. So its move is drawn at
// once but not yet sent, and a second click takes it back.

/** @import { FreecellHand } from './freecell-hand.js' */

/**
 * @typedef {object} Click One that may yet become a double-click.
 * @property {string} code
 * @property {PointerEvent} event
 * @property {ReturnType<typeof setTimeout>} timer
 * @property {(meant: boolean) => void} [decide] Left out if it sent the card home, as a double-click would.
 */

/** How far a press must travel to be a drag, in pixels. */
const dragThreshold = 6;
/** How soon and how near a second click must come. Systems allow 500 ms by default. */
const doubleMilliseconds = 550;
const doublePixels = 12;

export class FreecellPointer {
  #table;
  #hand;
  /** @type {{ code: string | undefined, start: PointerEvent, dragged: boolean } | undefined} */
  #press;
  /** @type {Click | undefined} */
  #firstClick;

  /**
   * @param {HTMLElement} table
   * @param {FreecellHand} hand
   */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    // It does not wait for click events, which Chrome withholds after a flick.
    table.addEventListener('pointerdown', (event) => event.isPrimary && event.button === 0 && this.#pressDown(event));
    table.addEventListener('pointermove', (event) => event.isPrimary && this.#drag(event));
    table.addEventListener('pointerup', (event) => event.isPrimary && this.#release(event));
    table.addEventListener('pointercancel', () => {
      this.#press = undefined;
      this.#endClick(true);
      hand.letGo();
    });
  }

  /** @param {PointerEvent} event */
  #pressDown(event) {
    const first = this.#firstClick;
    if (first && distance(first.event, event) < doublePixels) clearTimeout(first.timer);
    else this.#endClick(true);

    const code = event.target instanceof HTMLElement ? event.target.dataset.card : undefined;
    if (!code && !this.#firstClick) return;
    this.#press = { code, start: event, dragged: false };
    this.#table.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    if (!press) return;
    if (!press.dragged) {
      if (distance(press.start, event) < dragThreshold) return;
      press.dragged = true;
      this.#endClick(true);
      if (press.code) this.#hand.pickUp(press.code);
    }
    this.#hand.carry(event.pageX - press.start.pageX, event.pageY - press.start.pageY);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const press = this.#press;
    const first = this.#firstClick;
    this.#press = undefined;
    if (press?.dragged) {
      this.#hand.drop();
    } else if (press && first) {
      this.#endClick(false);
      if (first.decide) this.#hand.sendHome(first.code);
    } else if (press?.code) {
      this.#click(press.code, event);
    }
  }

  /**
   * @param {string} code
   * @param {PointerEvent} event
   */
  #click(code, event) {
    /** @type {Click} */
    const click = { code, event, timer: setTimeout(() => this.#endClick(true), doubleMilliseconds) };
    this.#firstClick = click;
    this.#hand.tap(code, this.#hand.tapSendsHome(code) ? undefined : new Promise((resolve) => (click.decide = resolve)));
  }

  /** @param {boolean} single Whether the click before stands on its own. */
  #endClick(single) {
    clearTimeout(this.#firstClick?.timer);
    this.#firstClick?.decide?.(single);
    this.#firstClick = undefined;
  }
}

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
const distance = (a, b) => Math.hypot(a.pageX - b.pageX, a.pageY - b.pageY);
