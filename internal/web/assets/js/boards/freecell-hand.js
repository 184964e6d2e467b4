// FreeCell: picking cards up and putting them down. What may go where is read
// from legalMoves. Any other move is sent all the same, so that the server can
// say what is wrong with it.

import { make } from '../dom.js';
import { Arrows } from './arrows.js';

/** @import { FreecellMove, Move } from '../../../schema.js' */
/** @import { Play } from '../boards.js' */
/** @import { FreecellTable, Spot } from './freecell.js' */

/**
 * @typedef {object} Hold Cards that have been picked up.
 * @property {string} code The lowest of them, which names the move.
 * @property {Spot} from
 * @property {HTMLElement[]} cards
 * @property {boolean} byKey
 * @property {{ move: FreecellMove, marker: HTMLElement }[]} targets
 */

export class FreecellHand {
  #table;
  #play;
  #arrows;
  /** @type {Hold | undefined} */
  #hold;

  /**
   * @param {FreecellTable} table
   * @param {Play} play
   */
  constructor(table, play) {
    this.#table = table;
    this.#play = play;
    this.#arrows = new Arrows(table.element, () => this.#focusable());
    // A click's detail is 0 if a key made it.
    for (const [code, card] of table.cards) card.addEventListener('click', ({ detail }) => detail === 0 && this.#pressKeyOn(code));
    table.element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.letGo());
  }

  /** Call when the board has changed. Cards stay in the hand unless they have moved. */
  refresh() {
    const hold = this.#hold;
    if (hold && this.#table.spots.includes(hold.from) && hold.from.cards.includes(hold.code)) this.pickUp(hold.code, hold.byKey);
    else this.letGo();
    this.#arrows.refresh();
  }

  /**
   * Picks up a card with those on top of it, and lights its legal targets.
   *
   * @param {string} code
   */
  pickUp(code, byKey = false) {
    const table = this.#table;
    const from = table.spots.find((spot) => spot.cards.includes(code));
    const cards = from?.cards.slice(from.cards.indexOf(code)).flatMap((code) => table.cards.get(code) ?? []) ?? [];
    putDown(this.#release()?.cards.filter((card) => !cards.includes(card)));
    if (!from) return;
    for (const card of cards) card.classList.add('held');

    const targets = (table.legalMoves ?? []).filter((move) => move.card === code).map((move) => ({ move, marker: this.#mark(move) }));
    this.#hold = { code, from, cards, byKey, targets };
    if (!byKey) return;
    const hinted = table.hintFor(code);
    (targets.find(({ move }) => move.to === hinted?.to && move.index === hinted.index) ?? targets[0])?.marker.focus();
  }

  /**
   * @param {number} dx How far the held cards are from their place, in pixels.
   * @param {number} dy
   */
  carry(dx, dy) {
    for (const card of this.#hold?.cards ?? []) {
      card.classList.add('dragged');
      card.style.transform = `translate(${dx}px, ${dy}px)`;
    }
    const aim = this.#aim();
    for (const { move, marker } of this.#hold?.targets ?? []) marker.classList.toggle('aimed', move === aim);
  }

  drop() {
    const hold = this.#hold;
    const move = this.#aim();
    if (move) this.#send(move);
    else if (hold && this.#cannotMove(hold.code)) this.#send({ card: hold.code }); // to hear why
    else this.letGo();
  }

  /** Puts back whatever is held. */
  letGo() {
    putDown(this.#release()?.cards);
  }

  /**
   * Makes the move that a card is lit for, or else the first that fits.
   *
   * @param {string} code
   * @param {Promise<boolean>} [meant]
   */
  tap(code, meant) {
    this.letGo();
    this.#send(this.#table.hintFor(code) ?? { card: code }, meant);
  }

  /** @param {string} code */
  tapSendsHome(code) {
    return (this.#table.hintFor(code) ?? this.#table.legalMoves?.find(({ card }) => card === code))?.to === 'foundation';
  }

  /** @param {string} code */
  sendHome(code) {
    this.#send({ card: code, to: 'foundation' });
  }

  /** @param {string} code */
  #pressKeyOn(code) {
    if (this.#hold?.code === code || this.#cannotMove(code)) this.tap(code);
    else this.pickUp(code, true);
  }

  /** @param {string} code */
  #cannotMove(code) {
    return this.#table.legalMoves?.every(({ card }) => card !== code);
  }

  #focusable() {
    if (this.#hold?.targets.length) return this.#hold.targets.map(({ marker }) => marker);
    const { spots, cards } = this.#table;
    return spots.flatMap((spot) => spot.cards).flatMap((code) => cards.get(code) ?? []).filter((card) => card.matches('.movable, .held'));
  }

  /** @param {FreecellMove} move */
  #mark(move) {
    const table = this.#table;
    const marker = make('button', { class: 'target', tabindex: '-1', 'data-pile': move.to, 'aria-label': table.name(move) });
    const spot = table.spotAt(move.to, move.index);
    if (spot) marker.style.cssText = table.topOf(spot).style.cssText; // the same place
    marker.addEventListener('click', () => this.#send(move));
    return table.element.appendChild(marker);
  }

  /** Empties the hand, and leaves its cards where they are. */
  #release() {
    const hold = this.#hold;
    this.#hold = undefined;
    for (const { marker } of hold?.targets ?? []) {
      if (marker === document.activeElement) hold?.cards[0]?.focus();
      marker.remove();
    }
    return hold;
  }

  /**
   * The move that a drop would make: to the legal pile that the card overlaps
   * most, or failing that to any pile. One foundation stands for them all.
   *
   * @returns {Move | undefined}
   */
  #aim() {
    const hold = this.#hold;
    const box = hold?.cards[0]?.getBoundingClientRect();
    if (!hold || !box) return undefined;
    const touched = this.#table.spots
      .map((spot) => ({ spot, area: this.#overlap(box, spot) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ spot }) => spot);
    const [closest] = touched;
    if (!closest || closest === hold.from) return undefined;

    for (const { pile, index } of touched) {
      const target = hold.targets.find(({ move }) => move.to === pile && (move.index === index || pile === 'foundation'));
      if (target) return target.move;
    }
    return { card: hold.code, to: closest.pile, index: closest.pile === 'foundation' ? undefined : closest.index };
  }

  /**
   * @param {DOMRect} box
   * @param {Spot} spot A column reaches to the foot of the table.
   */
  #overlap(box, spot) {
    const slot = spot.slot.getBoundingClientRect();
    const bottom = spot.pile === 'column' ? this.#table.element.getBoundingClientRect().bottom : slot.bottom;
    const width = Math.min(box.right, slot.right) - Math.max(box.left, slot.left);
    const height = Math.min(box.bottom, bottom) - Math.max(box.top, slot.top);
    return Math.max(0, width) * Math.max(0, height);
  }

  /**
   * Dropped cards stay where they fell until it is known where they belong.
   *
   * @param {Move} move
   * @param {Promise<boolean>} [meant]
   */
  async #send(move, meant) {
    const dropped = this.#release()?.cards;
    const card = this.#table.cards.get(move.card ?? '');
    card?.classList.add('queued');
    await this.#play(move, meant);
    card?.classList.remove('queued');
    putDown(dropped?.filter((card) => !this.#hold?.cards.includes(card)));
  }
}

/** @param {HTMLElement[]} cards */
export function putDown(cards = []) {
  for (const card of cards) {
    card.classList.remove('held', 'dragged');
    card.style.removeProperty('transform');
  }
}
