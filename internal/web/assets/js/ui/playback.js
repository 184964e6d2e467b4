// A solution played step by step. Each step is an ordinary move, so the player
// can stop at any point and take over.

import * as api from '../client/api.js';
import { offerRewind } from './coach.js';
import { say, setLine } from './message.js';

/** @import { Move } from '../../../schema.js' */
/** @import { Games } from '../client/games.js' */
/** @import { Session } from '../client/session.js' */

const stepMilliseconds = 500;

export class Playback {
  #games;
  /** @type {{ session: Session, moves: Move[], played: number } | undefined} */
  #plan;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while it plays by itself. */
  #timer;
  #isStepping = false;

  /** @param {Games} games */
  constructor(games) {
    this.#games = games;
  }

  /** @param {Session} session */
  async start(session) {
    this.stop();
    const solution = await session.ask(api.solveGame);
    const outlook = solution?.verdict === 'unwinnable' && (await session.ask(api.getOutlook));
    if (!solution || session !== this.#games.current) return;
    if (outlook) {
      const rewind = offerRewind(session, outlook);
      say('warning', rewind ? 'There is no solution from here.' : 'There is no solution: this game cannot be won.', rewind);
    } else if (solution.verdict === 'unknown') {
      say('warning', 'The solver gave up before it found a solution.');
    } else if (solution.moves.length > 0) {
      this.#plan = { session, moves: solution.moves, played: 0 };
      this.#run(true);
      this.#step();
    }
  }

  /** Ends the playback, unless the move that calls for this is its own. */
  stop() {
    if (this.#isStepping) return;
    this.#plan = undefined;
    this.#run(false);
  }

  /** @param {boolean} running */
  #run(running) {
    clearInterval(this.#timer);
    // It does not get ahead of the server, so that Pause takes effect at once.
    this.#timer = running ? setInterval(() => this.#plan?.session.isBusy || this.#step(), stepMilliseconds) : undefined;
    this.#show();
  }

  #step() {
    const plan = this.#plan;
    const move = plan?.moves[plan.played++];
    if (!plan || !move) return;
    this.#isStepping = true;
    plan.session.play([move]);
    this.#isStepping = false;
    if (plan.played === plan.moves.length) this.stop();
    else this.#show();
  }

  #show() {
    const running = this.#timer !== undefined;
    setLine('playback', this.#plan && {
      tone: 'note',
      text: `Solution ${this.#plan.played} / ${this.#plan.moves.length}`,
      actions: {
        [running ? 'Pause' : 'Play']: () => this.#run(!running),
        Step: () => {
          this.#run(false);
          this.#step();
        },
        Stop: () => this.stop(),
      },
    });
  }
}
