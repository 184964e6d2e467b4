// Hop-over: a row of squares, and ostriches that stand on them.

import { make, prefersStillness, setVariables } from '../dom.js';
import { Arrows } from './arrows.js';
import { moveButton, pointAt } from './move-button.js';

/** @import { HopOverEffect, Move, Square } from '../../../schema.js' */
/** @import { Play } from '../boards.js' */
/** @import { HopOverFrame } from '../client/frames.js' */

const gaits = {
  slide: { milliseconds: 280, poses: ['none', 'translateY(-5%) rotate(7deg)', 'none', 'translateY(-5%) rotate(7deg)', 'none'] },
  hop: { milliseconds: 440, poses: ['none', 'translateY(-95%) rotate(-12deg)', 'none'] },
};

export class HopOverRow {
  tip = 'Tap an ostrich to slide or hop it into a gap. Swap the two sides.';

  #row = make('div', { class: 'row', role: 'group', 'aria-label': 'Squares' });
  /** @type {HTMLElement[]} The buttons, which stay where they are. */
  #squares = [];
  /** @type {(HTMLElement | undefined)[]} The birds, by square. */
  #birds = [];
  #arrows = new Arrows(this.#row, () => this.#squares);
  #play;

  /**
   * @param {HTMLElement} root
   * @param {Play} play
   */
  constructor(root, play) {
    this.#play = play;
    root.append(this.#row);
  }

  /** @param {HopOverFrame} frame */
  show({ board: { squares }, effects, legalMoves = [] }) {
    const isNew = squares.length !== this.#squares.length;
    if (isNew) this.#build(squares.length);
    this.#squares.forEach((square, index) => {
      square.ariaLabel = `${this.name({ square: index })}: ${squares[index]}`;
      square.classList.toggle('movable', legalMoves.some((move) => move.square === index));
    });

    for (const effect of effects) this.#walk(effect);
    this.#placeBirds(squares);
    if (isNew) this.#centerOn([squares.indexOf('empty'), squares.lastIndexOf('empty')]);
    else this.#keepInView([...legalMoves.map(({ square }) => square), ...effects.map(({ from }) => from)]);
  }

  /** @param {Move} move */
  point({ square = 0 }) {
    pointAt(this.#squares[square]);
  }

  /** @param {Move} move */
  name({ square = 0 }) {
    return `square ${square + 1}`;
  }

  /**
   * A row wider than the screen scrolls only when it must, so that it stays still under a quick finger.
   *
   * @param {number[]} indexes
   */
  #keepInView(indexes) {
    const view = this.#row.parentElement?.getBoundingClientRect();
    const boxes = indexes.flatMap((index) => this.#squares[index]?.getBoundingClientRect() ?? []);
    if (view && boxes.some(({ left, right }) => left < view.left || right > view.right)) this.#centerOn(indexes);
  }

  /** @param {number[]} indexes */
  #centerOn(indexes) {
    const view = this.#row.parentElement;
    const square = this.#squares[Math.round((Math.min(...indexes) + Math.max(...indexes)) / 2)];
    if (view && square) view.scrollLeft = square.offsetLeft + (square.offsetWidth - view.clientWidth) / 2;
  }

  /** @param {number} length */
  #build(length) {
    this.#birds = [];
    this.#squares = Array.from({ length }, (_, square) => {
      const element = moveButton('square', { square }, this.#play);
      element.append(make('span', {}, String(square + 1)));
      return element;
    });
    setVariables(this.#row, { length });
    this.#row.replaceChildren(...this.#squares);
    this.#arrows.refresh();
  }

  /** @param {HopOverEffect} effect */
  #walk({ from, to, over }) {
    const bird = this.#birds[from];
    if (!bird || this.#birds[to]) return;
    this.#birds[to] = bird;
    this.#birds[from] = undefined;

    const { milliseconds, poses } = over === undefined ? gaits.slide : gaits.hop;
    setVariables(bird, { square: to, time: `${milliseconds}ms` });
    if (!prefersStillness()) bird.firstElementChild?.animate({ transform: poses, easing: 'ease-in-out' }, milliseconds);
  }

  /**
   * Puts every bird where the board says. After a restart or a rewind, which
   * have no effects, those that are out of place run to the squares that lack one.
   *
   * @param {Square[]} squares
   */
  #placeBirds(squares) {
    const before = this.#birds;
    const strays = before.filter((bird, index) => bird && bird.dataset.color !== squares[index]);
    this.#birds = squares.map((color, square) => {
      if (color === 'empty') return undefined;
      if (before[square]?.dataset.color === color) return before[square];
      const found = strays.findIndex((bird) => bird?.dataset.color === color);
      const bird = (found >= 0 && strays.splice(found, 1)[0]) || this.#row.appendChild(ostrich(color));
      setVariables(bird, { square, time: '450ms' });
      return bird;
    });
    for (const bird of strays) bird?.remove(); // of another game's flocks
  }
}

/** @param {Square} color */
function ostrich(color) {
  const namespace = 'http://www.w3.org/2000/svg';
  const use = document.createElementNS(namespace, 'use');
  use.setAttribute('href', '/assets/ostrich.svg#ostrich');
  const picture = document.createElementNS(namespace, 'svg');
  picture.setAttribute('viewBox', '0 0 80 120');
  picture.append(use);
  return make('div', { class: 'bird', 'data-color': color, 'aria-hidden': 'true' }, picture);
}
