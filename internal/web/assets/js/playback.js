// A solution played step by step. Each step is an ordinary move, so the player
// can stop at any point and take over.

import { offerRewind } from './coach.js';
import { find } from './dom.js';
import { hasRemark, say, setLine } from './message.js';

/** @import { LiveGame, Move } from '../../embed.js' */
/** @import { Games } from './games.js' */

const stepMilliseconds = 500;

export class Playback {
  #games;
  /** @type {{ game: LiveGame, moves: Move[], played: number, version: number, unsubscribe: () => void } | undefined} */
  #plan;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while it plays by itself. */
  #timer;
  /** @type {WeakMap<LiveGame, number>} The version at which the latest solution of a game ends. */
  #ends = new WeakMap();

  /** @param {Games} games */
  constructor(games) {
    this.#games = games;
  }

  /** @param {LiveGame} game */
  async start(game) {
    this.stop();
    const { verdict, moves } = await game.solution();
    const outlook = verdict === 'unwinnable' && (await game.outlook());
    if (game !== this.#games.current) return;
    this.stop(); // that of a second click
    if (outlook) {
      const rewind = offerRewind(game, outlook);
      say('warning', rewind ? 'There is no solution from here.' : 'There is no solution: this game cannot be won.', rewind);
    } else if (verdict === 'unknown') {
      say('warning', 'The solver gave up before it found a solution.');
    } else if (moves.length > 0) {
      // A change that is not one of its own steps ends it.
      const unsubscribe = game.subscribe(({ version }) => this.#plan && version > this.#plan.version + this.#plan.played && this.stop());
      this.#plan = { game, moves, played: 0, version: game.state.version, unsubscribe };
      this.#run(true);
      this.#tick();
    }
  }

  stop() {
    this.#plan?.unsubscribe();
    this.#plan = undefined;
    this.#run(false);
  }

  /** @param {LiveGame} game Whether its last move was a solution's last step. */
  hasWon(game) {
    return this.#ends.get(game) === game.state.version;
  }

  /** @param {boolean} running */
  #run(running) {
    if (running) setLine('remark', undefined);
    clearInterval(this.#timer);
    this.#timer = running ? setInterval(() => this.#tick(), stepMilliseconds) : undefined;
    this.#show();
  }

  /**
   * It pauses behind a dialog, and for a remark, which its next move would take away unread.
   * It does not get ahead of the server, so that Pause takes effect at once.
   */
  #tick() {
    if (find('#dialog', HTMLDialogElement).open || hasRemark()) this.#run(false);
    else if (!this.#plan?.game.ahead) this.#step();
  }

  #step() {
    const plan = this.#plan;
    const move = plan?.moves[plan.played];
    if (!plan || !move) return;
    plan.played++;
    plan.game.play(move);
    if (plan.played < plan.moves.length) return this.#show();
    this.#ends.set(plan.game, plan.version + plan.played);
    this.stop();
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
