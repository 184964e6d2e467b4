// A shared game, with a scrubber. It is one request, and there is no game behind it to change.

import { advance } from '../client/frames.js';
import { find } from '../dom.js';
import { setLine } from './message.js';
import { count } from './wording.js';

/** @import { Replay } from '../../../schema.js' */
/** @import { Boards } from '../boards.js' */
/** @import { Frame } from '../client/frames.js' */
/** @import { Actions } from './message.js' */

const stepMilliseconds = 650;

export class ReplayViewer {
  #boards;
  #scrubber = find('#scrubber', HTMLInputElement);
  /** @type {Frame[]} The start, and the board after each move. */
  #frames = [];
  #place = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while it plays by itself. */
  #timer;

  /** @param {Boards} boards */
  constructor(boards) {
    this.#boards = boards;
    /** @param {number} place */
    const stopAt = (place) => {
      this.stop();
      this.#goTo(place);
    };
    this.#scrubber.addEventListener('input', () => stopAt(this.#scrubber.valueAsNumber));
    find('#replay-back').addEventListener('click', () => stopAt(this.#place - 1));
    find('#replay-forward').addEventListener('click', () => stopAt(this.#place + 1));
    find('#replay-toggle').addEventListener('click', () => (this.#timer === undefined ? this.#play() : this.stop()));
  }

  /**
   * @param {Replay} replay
   * @param {Actions} actions
   */
  show(replay, actions) {
    let frame = firstFrame(replay);
    this.#frames = [frame, ...replay.steps.map(({ effects }) => (frame = advance(frame, effects)))];
    frame.status = replay.status;
    this.#scrubber.max = String(replay.steps.length);
    this.stop();
    this.#goTo(0);
    const moves = count(replay.steps.length, 'move');
    setLine('standing', { tone: 'note', text: replay.status === 'won' ? `A replay of a win in ${moves}.` : `A replay of ${moves}.`, actions });
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    find('#replay-toggle').textContent = 'Play';
  }

  #play() {
    const step = () => {
      this.#goTo((this.#place + 1) % this.#frames.length);
      if (this.#place === this.#frames.length - 1) this.stop();
    };
    this.#timer = setInterval(step, stepMilliseconds);
    find('#replay-toggle').textContent = 'Pause';
    step();
  }

  /** @param {number} place */
  #goTo(place) {
    const frame = this.#frames[place];
    if (!frame) return;
    this.#boards.show(place === this.#place + 1 ? frame : { ...frame, effects: [] });
    this.#place = this.#scrubber.valueAsNumber = place;
    find('#replay-place').textContent = this.#scrubber.ariaValueText = `${place} / ${this.#frames.length - 1}`;
  }
}

/**
 * @param {Replay} replay
 * @returns {Frame}
 */
function firstFrame({ kind, start }) {
  // TypeScript cannot see that a replay's start is of its own kind.
  return /** @type {Frame} */ ({ kind, board: start, effects: [], status: 'playing' });
}
