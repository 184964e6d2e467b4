// The tabs, and the few controls above the board. They lead back to a game that
// was left whenever there is one, so trying them loses nothing.

import { today } from './calendar.js';
import { optionsOf, parameterNamed, puzzleOf, puzzles } from './catalog.js';
import { button, find, focusBoard, onClick } from './dom.js';
import { limit } from './fields.js';
import { isWatched } from './guest-dailies.js';
import { attempt, say } from './message.js';

/** @import { Kind, LiveGame, Setup } from '../../embed.js' */
/** @import { Games } from './games.js' */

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

  /** @param {Games} games */
  constructor(games) {
    this.#games = games;
    // A later server may have more puzzles than this page has forms.
    for (const { kind, name } of puzzles.filter(({ kind }) => document.getElementById(`${kind}-setup`))) {
      this.#tabs.set(kind, button(name, () => attempt(games.resumeLast(firstSetup(kind), kind))));
    }
    find('#tabs').append(...this.#tabs.values());

    for (const name of ['deal', 'size', 'pink', 'blue']) limit(field(name), parameterNamed(name));
    find('.setup').addEventListener('input', ({ target }) => (this.#typing = target));
    find('.setup').addEventListener('focusout', () => (this.#typing = null));
    find('.setup').addEventListener('submit', (event) => {
      event.preventDefault();
      focusBoard();
    });

    this.#on('#freecell-setup', 'submit', (options) => games.resume({ ...options, kind: 'freecell', deal: field('deal').valueAsNumber }));
    this.#on('[name=size]', 'change', (options) => games.resume({ ...options, kind: 'lights-out', size: field('size').valueAsNumber }));
    this.#on('#scramble', 'click', (options) =>
      games.start({ ...options, kind: 'lights-out', size: field('size').valueAsNumber, seed: Math.floor(Math.random() * 1_000_000) }));
    this.#on('#hop-over-setup', 'change', (options) => games.resume({
      ...options,
      kind: 'hop-over',
      pink: field('pink').valueAsNumber,
      blue: field('blue').valueAsNumber,
      rules: field('classic').checked ? 'classic' : 'relaxed',
    }));
    field('autoplay').addEventListener('change', () => this.#switchAutoplay());
    onClick('#daily', () => attempt(games.resumeDaily(preferred({ kind: games.kind, daily: today() }))));
  }

  /** @param {Kind | undefined} current */
  showKind(current) {
    for (const form of document.querySelectorAll('.setup form')) form.toggleAttribute('hidden', form.id !== `${current}-setup`);
    for (const [kind, tab] of this.#tabs) tab.ariaCurrent = String(kind === current);
  }

  /**
   * Makes the controls say what is so of a game.
   *
   * @param {LiveGame} liveGame
   */
  show(liveGame) {
    const game = liveGame.state;
    find('#daily').ariaCurrent = String(game.setup.daily === today() && !isWatched(liveGame));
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
      const game = this.#games.current;
      if (!game || !control.closest('form')?.reportValidity()) return;
      attempt(act(optionsOf(game.state.setup)).catch((error) => {
        this.show(game);
        throw error;
      }));
    });
  }

  /** Autoplay is one of a game's rules, so the box changes only with the game. */
  #switchAutoplay() {
    const game = this.#games.current;
    if (!game) return;
    const wanted = field('autoplay').checked ? 'on' : 'off';
    const setup = preferred(game.state.setup);
    const dealAgain = () => this.#games.resume(setup);
    this.show(game);
    if (game.state.version === 1 && !game.ahead) attempt(dealAgain());
    else say('note', 'Autoplay cannot change in the middle of a game.', { [`Deal again with it ${wanted}`]: dealAgain });
  }
}
