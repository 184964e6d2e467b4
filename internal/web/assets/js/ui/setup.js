// The tabs, and the few controls above the board. They lead back to a game that
// was left whenever there is one, so trying them loses nothing.

import { isLike, optionsOf, parameterNamed, puzzleOf } from '../client/catalog.js';
import { button, find, focusStage } from '../dom.js';
import { today } from './calendar.js';
import { limit } from './fields.js';
import { say } from './message.js';

/** @import { Game, Kind, Puzzle, Setup } from '../../../schema.js' */
/** @import { Games } from '../client/games.js' */

/** @param {string} name */
const field = (name) => find(`.setup [name=${name}]`, HTMLInputElement);

/**
 * Adds what the player prefers in any game: autoplay as it was last seen.
 *
 * @param {Setup} setup
 * @returns {Setup}
 */
export function preferred(setup) {
  return setup.kind === 'freecell' ? { ...setup, autoplay: field('autoplay').checked ? 'safe' : 'off' } : setup;
}

/** @param {Kind} kind */
export const firstSetup = (kind) => preferred(puzzleOf(kind).defaultSetup);

export class SetupControls {
  #games;
  /** @type {Map<Kind, HTMLElement>} */
  #tabs = new Map();
  /** @type {EventTarget | null} The field that is being typed in. */
  #typing = null;

  /**
   * @param {Games} games
   * @param {Puzzle[]} puzzles
   */
  constructor(games, puzzles) {
    this.#games = games;
    for (const { kind, name } of puzzles) this.#tabs.set(kind, button(name, () => games.resume(firstSetup(kind))));
    find('#tabs').append(...this.#tabs.values());

    for (const name of ['deal', 'size', 'pink', 'blue']) limit(field(name), parameterNamed(name));
    find('.setup').addEventListener('input', ({ target }) => (this.#typing = target));
    find('.setup').addEventListener('focusout', () => (this.#typing = null));
    find('.setup').addEventListener('submit', (event) => {
      event.preventDefault();
      focusStage();
    });

    this.#on('#freecell-setup', 'submit', (options) => this.#resume({ ...options, kind: 'freecell', deal: field('deal').valueAsNumber }));
    this.#on('[name=size]', 'change', (options) => {
      const size = field('size').valueAsNumber;
      return this.#resume({ ...options, kind: 'lights-out', size }, { ...options, kind: 'lights-out', rows: size, cols: size });
    });
    this.#on('#scramble', 'click', (options) =>
      games.start({ ...options, kind: 'lights-out', size: field('size').valueAsNumber, seed: Math.floor(Math.random() * 1_000_000) }));
    this.#on('#hop-over-setup', 'change', (options) => this.#resume({
      ...options,
      kind: 'hop-over',
      pink: field('pink').valueAsNumber,
      blue: field('blue').valueAsNumber,
      rules: field('classic').checked ? 'classic' : 'relaxed',
    }));
    field('autoplay').addEventListener('change', () => this.#switchAutoplay());
    find('#daily').addEventListener('click', () => games.current && games.resume(preferred({ kind: games.current.game.kind, daily: today() })));
  }

  /** @param {Kind | undefined} current */
  showTab(current) {
    for (const [kind, tab] of this.#tabs) tab.ariaCurrent = String(kind === current);
  }

  /**
   * Makes the controls say what is so of a game.
   *
   * @param {Game} game
   */
  show(game) {
    find('#daily').ariaCurrent = String(game.setup.daily === today());
    switch (game.kind) {
      case 'freecell':
        this.#fill('deal', game.setup.deal);
        field('autoplay').checked = game.setup.autoplay === 'safe';
        break;
      case 'lights-out':
        this.#fill('size', Math.max(game.board.rows, game.board.cols));
        break;
      case 'hop-over':
        for (const color of ['pink', 'blue']) this.#fill(color, game.board.squares.filter((square) => square === color).length);
        field('classic').checked = game.setup.rules === 'classic';
        break;
    }
  }

  /**
   * @param {string} name
   * @param {number | undefined} value
   */
  #fill(name, value) {
    const input = field(name);
    const text = String(value ?? '');
    // Even the same value, if set again, would lose the selection that Tab has made.
    if (input.value !== text && input !== this.#typing) input.value = text;
  }

  /**
   * Acts on a control, provided that its form is filled in.
   *
   * @param {string} selector
   * @param {'submit' | 'click' | 'change'} event
   * @param {(options: Record<string, unknown>) => Promise<void>} act Is given the options of the current game.
   */
  #on(selector, event, act) {
    const control = find(selector);
    control.addEventListener(event, () => {
      const game = this.#games.current?.game;
      if (!game || !control.closest('form')?.reportValidity()) return;
      act(optionsOf(game.setup)).catch((error) => {
        this.show(game);
        throw error;
      });
    });
  }

  /**
   * @param {Setup} setup
   * @param {Setup} echo How a game's own setup would say the same.
   */
  #resume(setup, echo = setup) {
    return this.#games.resume(setup, (other) => isLike(other, echo));
  }

  /** Autoplay is one of a game's rules, so the box changes only with the game. */
  #switchAutoplay() {
    const session = this.#games.current;
    if (!session) return;
    const wanted = field('autoplay').checked ? 'on' : 'off';
    const setup = preferred(session.game.setup);
    this.show(session.game);
    if (session.game.version === 1 && !session.isBusy) this.#resume(setup);
    else say('note', 'Autoplay cannot change in the middle of a game.', { [`Deal again with it ${wanted}`]: () => this.#resume(setup) });
  }
}
