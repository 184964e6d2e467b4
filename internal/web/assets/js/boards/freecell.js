// FreeCell: the table, and the cards on it. Each card is told its pile and its
// depth, and freecell.css works out where that is and moves it there.

import { pilesOf } from '../client/frames.js';
import { make, setVariables } from '../dom.js';
import { FreecellHand, putDown } from './freecell-hand.js';
import { FreecellPointer } from './freecell-pointer.js';

/** @import { Card, FreecellEffect, FreecellMove, Move, Pile, PileKind, Place } from '../../../schema.js' */
/** @import { Play } from '../boards.js' */
/** @import { FreecellFrame } from '../client/frames.js' */

/** @typedef {Place & { cards: Pile, slot: HTMLElement }} Spot A pile on the table. */

export class FreecellTable {
  tip = 'Drag a card, tap to move it, or double-click to send it home.';

  element = make('div', { class: 'table', role: 'group', 'aria-label': 'Cards' });
  /** @type {Spot[]} */
  spots = [];
  /** @type {FreecellMove[] | undefined} Undefined until the server has confirmed the board. */
  legalMoves;
  /** @type {Map<string, HTMLElement>} By code. */
  cards = new Map();

  #deck;
  #hand;
  /** @type {Move | undefined} */
  #pointedAt;
  #topLayer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Card[]} deck
   * @param {Play} play
   */
  constructor(root, deck, play) {
    this.#deck = deck;
    for (const { code, name, image, value, rank } of deck) {
      const card = make('button', { class: 'card', tabindex: '-1', 'data-card': code, 'aria-label': name },
        make('img', { loading: 'lazy', src: image, alt: '', draggable: 'false' }));
      setVariables(card, { suit: value % 4, rank });
      card.addEventListener('transitionend', ({ propertyName }) => propertyName === 'translate' && card.style.removeProperty('--delay'));
      this.cards.set(code, card);
    }
    this.element.append(...this.cards.values());
    root.append(this.element);
    this.#hand = new FreecellHand(this, play);
    new FreecellPointer(this.element, this.#hand);
  }

  /** @param {FreecellFrame} frame */
  show({ board, effects, legalMoves }) {
    const piles = pilesOf(board);
    this.#layOut(piles);
    for (const spot of this.spots) spot.cards = piles[spot.pile][spot.index] ?? [];
    setVariables(this.element, { tallest: Math.max(...board.columns.map(({ length }) => length)) });
    this.#schedule(effects);
    for (const spot of this.spots) this.#arrange(spot, effects.flatMap(({ cards }) => cards));

    this.legalMoves = legalMoves;
    if (legalMoves) {
      for (const [code, card] of this.cards) card.classList.toggle('movable', legalMoves.some((move) => move.card === code));
    }
    this.#hand.refresh();
  }

  /** @param {Move} move */
  point(move) {
    this.#pointedAt = move;
    this.cards.get(move.card ?? '')?.classList.add('hinted');
    const spot = this.spotAt(move.to, move.index);
    if (spot) this.topOf(spot).classList.add('hinted', 'goal');
  }

  /**
   * The move that a card is lit for, if it is.
   *
   * @param {string} code
   */
  hintFor(code) {
    return this.#pointedAt?.card === code && this.cards.get(code)?.matches('.hinted') ? this.#pointedAt : undefined;
  }

  /** @param {Move} move */
  name({ card, to, index = 0 }) {
    const name = this.#deck.find(({ code }) => code === card)?.name;
    return `${name} to ${to === 'foundation' ? 'its foundation' : `${to} ${index + 1}`}`;
  }

  /**
   * @param {PileKind | undefined} pile
   * @param {number | undefined} index
   */
  spotAt(pile, index) {
    return this.spots.find((spot) => spot.pile === pile && spot.index === index);
  }

  /**
   * The card on top of a pile, or the slot of an empty one.
   *
   * @param {Spot} spot
   */
  topOf(spot) {
    return this.cards.get(spot.cards.at(-1) ?? '') ?? spot.slot;
  }

  /** @param {Record<PileKind, Pile[]>} piles */
  #layOut(piles) {
    /** @type {PileKind[]} */
    const kinds = ['cell', 'foundation', 'column'];
    if (kinds.every((kind) => this.spots.filter(({ pile }) => pile === kind).length === piles[kind].length)) return;

    for (const { slot } of this.spots) slot.remove();
    this.spots = kinds.flatMap((pile) => piles[pile].map((_, index) => {
      const slot = make('div', { class: 'slot', 'data-pile': pile, 'data-index': String(index) });
      setVariables(slot, { index });
      return { pile, index, cards: [], slot };
    }));
    this.element.prepend(...this.spots.map(({ slot }) => slot));
    setVariables(this.element, { cells: piles.cell.length, foundations: piles.foundation.length, columns: piles.column.length });
    this.element.classList.toggle('crowded', piles.cell.length + piles.foundation.length > piles.column.length);
  }

  /**
   * Has the cards of each effect set off after those of the one before, and fly above them.
   *
   * @param {FreecellEffect[]} effects
   */
  #schedule(effects) {
    const gap = Math.min(160, 1800 / effects.length); // a long cascade overlaps its flights to keep the pace
    for (const [order, { cards }] of effects.entries()) {
      for (const card of cards.flatMap((code) => this.cards.get(code) ?? [])) {
        setVariables(card, { delay: `${order * gap}ms`, layer: ++this.#topLayer });
      }
    }
  }

  /**
   * @param {Spot} spot
   * @param {Pile} scheduled
   */
  #arrange({ pile, index, cards }, scheduled) {
    let beneath = 0;
    for (const [depth, code] of cards.entries()) {
      const card = this.cards.get(code);
      if (!card) continue;
      const arrives = card.dataset.pile !== pile || card.dataset.index !== String(index);
      if (arrives) putDown([card]);
      if (arrives && !scheduled.includes(code)) setVariables(card, { delay: '0ms' });
      if (Number(card.style.getPropertyValue('--layer')) <= beneath) setVariables(card, { layer: ++this.#topLayer });
      beneath = Number(card.style.getPropertyValue('--layer'));

      Object.assign(card.dataset, { pile, index });
      card.classList.toggle('buried', pile === 'foundation' && depth < cards.length - 1);
      card.setAttribute('aria-description', `${pile} ${index + 1}`);
      setVariables(card, { index, depth, height: cards.length });
    }
  }
}
