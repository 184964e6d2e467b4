// FreeCell: the table, and the cards on it. Each card is told its pile and its
// depth, and freecell.css works out where that is and moves it there.

import { advance, type FreecellBoard, type FreecellEffect, type FreecellMove, type Move, type Pile, type PileKind } from '../lite.js';
import { faces } from './built-in.js';
import { make, setVariables } from './dom.js';
import { FreecellHand, putDown } from './freecell-hand.js';
import { FreecellKeys } from './freecell-keys.js';
import { FreecellPointer } from './freecell-pointer.js';
import type { Frame, Host, View } from './view.js';
import { cardParams } from './words.js';

/** A pile on the table. */
export interface Spot {
  pile: PileKind;
  index: number;
  cards: Pile;
  slot: HTMLElement;
}

/** The rules that give each card its face, unless the page sets another. */
export function cardFaces(): string {
  const rules = Object.entries(faces).map(([code, svg]) => {
    const face = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
    return `[data-card="${code}"] { background-image: var(--puzzled-card-${code}, ${face}) }`;
  });
  return rules.join('');
}

export class FreecellTable implements View<'freecell'> {
  readonly element = make('div', { class: 'table', role: 'group' });
  /** By code. */
  readonly cards = new Map<string, HTMLElement>();
  spots: Spot[] = [];
  /** Undefined until the server has confirmed the board. */
  legalMoves: FreecellMove[] | undefined;

  readonly #host: Host;
  readonly #hand: FreecellHand;
  readonly #keys: FreecellKeys;
  #pointedAt: Move | undefined;
  #topLayer = 0;

  constructor(host: Host) {
    this.#host = host;
    for (const code of Object.keys(faces)) {
      const card = make('button', { id: code, class: 'card', part: 'card', tabindex: '-1', 'data-card': code });
      card.addEventListener('transitionend', ({ propertyName }) => propertyName === 'translate' && card.style.removeProperty('--delay'));
      this.cards.set(code, card);
    }
    this.element.append(...this.cards.values());
    this.#hand = new FreecellHand(this, host);
    this.#keys = new FreecellKeys(this, this.#hand, host);
    new FreecellPointer(this.element, this.#hand, host.taps);
  }

  show({ board, effects, legalMoves }: Frame<'freecell'>): void {
    const piles = pilesOf(board);
    this.#layOut(piles);
    for (const spot of this.spots) spot.cards = piles[spot.pile][spot.index] ?? [];
    setVariables(this.element, { tallest: Math.max(...board.columns.map(({ length }) => length)) });
    this.#schedule(effects);
    for (const spot of this.spots) this.#arrange(spot, effects.flatMap(({ cards }) => cards));
    // A screen reader goes through the cards pile by pile. Their elements stay in place, so that they can be animated.
    this.element.setAttribute('aria-owns', this.spots.flatMap(({ cards }) => cards).join(' '));

    this.legalMoves = legalMoves;
    if (legalMoves) {
      for (const [code, card] of this.cards) card.classList.toggle('movable', legalMoves.some((move) => move.card === code));
    }
    this.#hand.refresh();
    this.#keys.refresh();
  }

  point(move: Move): void {
    this.#pointedAt = move;
    this.cards.get(move.card ?? '')?.classList.add('hinted');
    const spot = this.spotAt(move.to, move.index);
    if (spot) this.topOf(spot).classList.add('hinted', 'goal');
  }

  narrate({ effects }: Frame<'freecell'>, before: Frame<'freecell'>): string {
    const last = Math.max(0, effects.findLastIndex(({ automatic }) => !automatic));
    const { cards, from, to } = effects[last] as FreecellEffect;
    const onto = advance(before, effects.slice(0, last)).columns[to.index]?.at(-1);
    const column = onto ? 'card' : 'empty';
    return this.#host.word(`freecell.move.to-${to.pile === 'column' ? column : to.pile}`, {
      ...cardParams('card', cards[0]),
      ...cardParams('onto', onto),
      above: cards.length - 1,
      automatic: effects.length - 1 - last,
      from: from.pile,
      fromNumber: from.index + 1,
      toNumber: to.index + 1,
    });
  }

  settle(): void {
    this.#hand.settle();
    this.#keys.refresh();
  }

  /** The move that a card is lit for, if it is. */
  hintFor(code: string): Move | undefined {
    return this.#pointedAt?.card === code && this.cards.get(code)?.matches('.hinted') ? this.#pointedAt : undefined;
  }

  spotAt(pile: PileKind | undefined, index: number | undefined): Spot | undefined {
    return this.spots.find((spot) => spot.pile === pile && spot.index === index);
  }

  /** The card on top of a pile, or the slot of an empty one. */
  topOf(spot: Spot): HTMLElement {
    return this.cards.get(spot.cards.at(-1) ?? '') ?? spot.slot;
  }

  #layOut(piles: Record<PileKind, Pile[]>): void {
    const kinds = ['cell', 'foundation', 'column'] as const;
    if (kinds.every((kind) => this.spots.filter(({ pile }) => pile === kind).length === piles[kind].length)) return;

    for (const { slot } of this.spots) slot.remove();
    this.spots = kinds.flatMap((pile) => piles[pile].map((_, index) => {
      const slot = make('div', { class: 'slot', part: `slot ${pile}`, 'data-pile': pile, 'data-index': String(index) });
      slot.ariaHidden = 'true';
      setVariables(slot, { index });
      return { pile, index, cards: [], slot };
    }));
    this.element.prepend(...this.spots.map(({ slot }) => slot));
    setVariables(this.element, { cells: piles.cell.length, foundations: piles.foundation.length, columns: piles.column.length });
    this.element.classList.toggle('crowded', piles.cell.length + piles.foundation.length > piles.column.length);
  }

  /** Has the cards of each effect set off after those of the one before, and fly above them. */
  #schedule(effects: FreecellEffect[]): void {
    const gap = Math.min(160, 1800 / effects.length); // a long cascade overlaps its flights to keep the pace
    for (const [order, { cards }] of effects.entries()) {
      for (const card of cards.flatMap((code) => this.cards.get(code) ?? [])) {
        setVariables(card, { delay: `${order * gap}ms`, layer: ++this.#topLayer });
      }
    }
  }

  #arrange({ pile, index, cards }: Spot, scheduled: Pile): void {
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
      card.ariaHidden = String(pile === 'foundation' && depth < cards.length - 1);
      card.ariaLabel = this.#host.word('freecell.card', cardParams('card', code));
      const place = { pile, number: index + 1, above: cards.length - 1 - depth };
      card.setAttribute('aria-description', this.#host.word('board.pile.name', place));
      setVariables(card, { index, depth, height: cards.length });
    }
  }
}

function pilesOf({ columns, cells, foundations }: FreecellBoard): Record<PileKind, Pile[]> {
  return { column: columns, cell: cells, foundation: foundations };
}
