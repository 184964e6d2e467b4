// FreeCell: telling drags and taps apart, by mouse or by finger.

import type { FreecellHand } from './freecell-hand.js';
import { distance, driftOf, type Taps } from './taps.js';

export class FreecellPointer {
  readonly #table: HTMLElement;
  readonly #hand: FreecellHand;
  readonly #taps: Taps;
  #press: { code: string; start: PointerEvent; dragged: boolean } | undefined;

  constructor(table: HTMLElement, hand: FreecellHand, taps: Taps) {
    this.#table = table;
    this.#hand = hand;
    this.#taps = taps;
    table.addEventListener('pointerdown', (event) => event.isPrimary && event.button === 0 && this.#pressDown(event));
    table.addEventListener('pointermove', (event) => event.isPrimary && this.#drag(event));
    table.addEventListener('pointerup', (event) => event.isPrimary && this.#release());
    table.addEventListener('pointercancel', () => {
      this.#press = undefined;
      hand.letGo();
    });
    // Or Chrome takes a quick drag for a scroll, and the next tap anywhere on the page for its end, with no click.
    table.addEventListener('touchmove', (event) => this.#press && event.preventDefault(), { passive: false });
  }

  #pressDown(event: PointerEvent): void {
    const code = event.target instanceof HTMLElement ? event.target.dataset.card : undefined;
    if (!code) return;
    this.#press = { code, start: event, dragged: false };
    this.#table.setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    const press = this.#press;
    if (!press) return;
    if (!press.dragged) {
      if (distance(press.start, event) < driftOf(event)) return;
      press.dragged = true;
      this.#hand.pickUp(press.code);
    }
    this.#hand.carry(event.pageX - press.start.pageX, event.pageY - press.start.pageY);
  }

  #release(): void {
    const press = this.#press;
    this.#press = undefined;
    if (press?.dragged) this.#hand.drop();
    else if (press && this.#taps.accept()) this.#hand.tap(press.code);
  }
}
