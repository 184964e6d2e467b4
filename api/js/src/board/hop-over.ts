// Hop-over: a row of squares, and ostriches that stand on them.

import type { HopOverEffect, Move, Square } from '../lite.js';
import { Arrows } from './arrows.js';
import { files } from './built-in.js';
import { make, parseSVG, setVariables } from './dom.js';
import { type Frame, type Host, moveButton, pointAt, type View } from './view.js';

const gaits = {
  slide: { milliseconds: 280, poses: ['none', 'translateY(-5%) rotate(7deg)', 'none', 'translateY(-5%) rotate(7deg)', 'none'] },
  hop: { milliseconds: 440, poses: ['none', 'translateY(-95%) rotate(-12deg)', 'none'] },
};

export class HopOverRow implements View<'hop-over'> {
  readonly element = make('div', { class: 'row', role: 'group' });
  readonly #arrows = new Arrows(this.element, () => this.#squares);
  readonly #host: Host;
  /** The buttons, which stay where they are. */
  #squares: HTMLElement[] = [];
  /** The birds, by square. */
  #birds: (HTMLElement | undefined)[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  show({ board: { squares }, effects, legalMoves = [] }: Frame<'hop-over'>): void {
    const isNew = squares.length !== this.#squares.length;
    if (isNew) this.#build(squares.length);
    this.#squares.forEach((square, index) => {
      square.ariaLabel = this.#host.word('board.square.name', { number: index + 1, bird: squares[index] });
      square.classList.toggle('movable', legalMoves.some((move) => move.square === index));
    });

    for (const effect of effects) this.#walk(effect);
    this.#placeBirds(squares);
    if (isNew) this.#centerOn([squares.indexOf('empty'), squares.lastIndexOf('empty')]);
    else this.#keepInView([...legalMoves.map(({ square }) => square), ...effects.map(({ from }) => from)]);
  }

  point({ square = 0 }: Move): void {
    pointAt(this.#squares[square]);
  }

  narrate({ board: { squares }, effects }: Frame<'hop-over'>): string {
    const { from = 0, to = 0, over } = effects.at(-1) ?? {};
    const params = { bird: squares[to], fromNumber: from + 1, toNumber: to + 1 };
    if (over === undefined) return this.#host.word('hop-over.move.slide', params);
    return this.#host.word('hop-over.move.hop', { ...params, over: squares[over] });
  }

  /** A row wider than the board scrolls only when it must, so that it stays still under a quick finger. */
  #keepInView(indexes: number[]): void {
    const view = this.element.parentElement?.getBoundingClientRect();
    const boxes = indexes.flatMap((index) => this.#squares[index]?.getBoundingClientRect() ?? []);
    if (view && boxes.some(({ left, right }) => left < view.left || right > view.right)) this.#centerOn(indexes);
  }

  #centerOn(indexes: number[]): void {
    const view = this.element.parentElement;
    const square = this.#squares[Math.round((Math.min(...indexes) + Math.max(...indexes)) / 2)];
    if (view && square) view.scrollLeft = square.offsetLeft + (square.offsetWidth - view.clientWidth) / 2;
  }

  #build(length: number): void {
    this.#birds = [];
    this.#squares = Array.from({ length }, (_, square) => {
      const element = moveButton('square', { square }, this.#host);
      element.append(make('span', {}, String(square + 1)));
      return element;
    });
    setVariables(this.element, { length });
    this.element.replaceChildren(...this.#squares);
    this.#arrows.refresh();
  }

  #walk({ from, to, over }: HopOverEffect): void {
    const bird = this.#birds[from];
    if (!bird || this.#birds[to]) return;
    this.#birds[to] = bird;
    this.#birds[from] = undefined;

    const { milliseconds, poses } = over === undefined ? gaits.slide : gaits.hop;
    setVariables(bird, { square: to, time: `${milliseconds}ms` });
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    bird.firstElementChild?.animate({ transform: poses, easing: 'ease-in-out' }, milliseconds);
  }

  /**
   * Puts every bird where the board says. After a restart or a rewind, which
   * have no effects, those that are out of place run to the squares that lack one.
   */
  #placeBirds(squares: Square[]): void {
    const before = this.#birds;
    const strays = before.filter((bird, index) => bird && bird.dataset.color !== squares[index]);
    this.#birds = squares.map((color, square) => {
      if (color === 'empty') return undefined;
      if (before[square]?.dataset.color === color) return before[square];
      const found = strays.findIndex((bird) => bird?.dataset.color === color);
      const bird = (found >= 0 && strays.splice(found, 1)[0]) || this.element.appendChild(ostrich(color));
      setVariables(bird, { square, time: '450ms' });
      return bird;
    });
    for (const bird of strays) bird?.remove(); // of another game's flocks
  }
}

let drawing: Element | undefined;

function ostrich(color: Square): HTMLElement {
  drawing ??= parseSVG(files['ostrich.svg']);
  const picture = document.importNode(drawing, true);
  picture.setAttribute('viewBox', '0 0 80 120');
  return make('div', { class: 'bird', part: `bird ${color}`, 'data-color': color, 'aria-hidden': 'true' }, picture);
}
