// The three boards behind one face. This is where a frame is narrowed by kind.

import { FreecellTable } from './boards/freecell.js';
import { HopOverRow } from './boards/hop-over.js';
import { LightsOutGrid } from './boards/lights-out.js';
import { atRest, find, keepingFocus } from './dom.js';

/** @import { Card, Kind, Move } from '../../schema.js' */
/** @import { Frame } from './client/frames.js' */

/**
 * @typedef {(move: Move, meant?: Promise<boolean>) => Promise<unknown>} Play As Session's play, for one move.
 *
 * @typedef {object} Board
 * @property {string} tip How to play with it.
 * @property {(move: Move) => void} point Marks a move, with the class `hinted`.
 * @property {(move: Move) => string} name Puts a move into words.
 */

export class Boards {
  #stage = find('#stage');
  #boards;
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {Card[]} cards
   * @param {Play} play
   */
  constructor(cards, play) {
    this.#boards = {
      freecell: new FreecellTable(find('#freecell'), cards, play),
      'lights-out': new LightsOutGrid(find('#lights-out'), play),
      'hop-over': new HopOverRow(find('#hop-over'), play),
    };
    this.#stage.addEventListener('keydown', (event) => {
      if (event.target !== this.#stage || !event.key.startsWith('Arrow')) return;
      event.preventDefault();
      const stop = this.#stage.querySelector('[data-for]:not([hidden]) [tabindex="0"]');
      if (stop instanceof HTMLElement) stop.focus();
    });
  }

  /** @param {Kind} kind A later server may have more puzzles than this page. */
  has(kind) {
    return kind in this.#boards;
  }

  /**
   * @param {{ kind: Kind }} game
   * @returns {Board}
   */
  of({ kind }) {
    return this.#boards[kind];
  }

  unpoint() {
    for (const marked of this.#stage.querySelectorAll('.hinted')) marked.classList.remove('hinted', 'goal');
  }

  /**
   * Draws a frame at once. The style sheets animate the way there, so no input
   * ever waits for an animation; only the sight of a win does.
   *
   * @param {Frame} frame
   */
  async show(frame) {
    if (frame === this.#frame) return;
    this.#frame = frame;
    if (frame.status !== 'won') this.#stage.dataset.status = frame.status;
    keepingFocus(() => this.#draw(frame));
    if (frame.status !== 'won') return;
    await atRest(this.#stage);
    if (frame === this.#frame) this.#stage.dataset.status = 'won';
  }

  /** @param {Frame} frame */
  #draw(frame) {
    this.#stage.dataset.kind = frame.kind;
    for (const part of document.querySelectorAll('[data-for]')) {
      part.toggleAttribute('hidden', part.getAttribute('data-for') !== frame.kind);
    }
    switch (frame.kind) {
      case 'freecell':
        return this.#boards[frame.kind].show(frame);
      case 'lights-out':
        return this.#boards[frame.kind].show(frame);
      case 'hop-over':
        return this.#boards[frame.kind].show(frame);
    }
  }
}
