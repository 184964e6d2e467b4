// What the page shows: a game, a replay, or word that there is neither.

import { ProblemError } from '../../embed.js';
import { readAddress, showAddress } from './address.js';
import { Coach } from './coach.js';
import { codeOf, puzzled } from './connection.js';
import { board, keepingFocus, onClick } from './dom.js';
import { Games } from './games.js';
import { isWatched } from './guest-dailies.js';
import { attempt, say, sayError, setLine, showWaiting } from './message.js';
import { openMenu } from './new-game.js';
import { Playback } from './playback.js';
import { ReplayViewer } from './replay.js';
import { openRules } from './rules.js';
import { firstSetup, SetupControls } from './setup.js';
import { openStatistics } from './statistics.js';
import { Status } from './status.js';
import { connectToolbar, showToolbar } from './toolbar.js';
import { showVictory } from './victory.js';
import { explain } from './wording.js';

/** @import { LiveGame, Replay, Setup } from '../../embed.js' */
/** @import { Actions } from './message.js' */

export class Page {
  #games = new Games((game) => this.#switchTo(game));
  #controls = new SetupControls(this.#games);
  #viewer = new ReplayViewer();
  #playback = new Playback(this.#games);
  #status = new Status(this.#games);
  /** @type {Setup} Of what is shown, or was last. */
  #setup = firstSetup('freecell');
  /** @type {(() => void) | undefined} Stops following the game that is shown. */
  #leaveGame;
  #catchingUp = false;

  constructor() {
    const games = this.#games;
    connectToolbar(games, new Coach(games), this.#playback);
    onClick('#new-game', () => openMenu(games));
    onClick('#rules', () => openRules(this.#setup));
    onClick('#statistics', () => attempt(openStatistics(games)));
    puzzled.subscribe(() => this.#showConnection());
    board.addEventListener('puzzled-win', (event) => event.preventDefault()); // the message line tells it
    board.addEventListener('puzzled-refusal', (event) => {
      event.preventDefault();
      this.#showFailure(event.detail.problem);
    });
  }

  /** Shows what the address bar names, or else the game that was played last. */
  async followAddress() {
    const { game, replay, moves } = readAddress();
    const { hash } = location;
    try {
      if (replay !== null) await this.#openReplay(replay, moves);
      else if (game) await this.#games.open(game);
      else await this.#games.resumeLast(firstSetup('freecell'));
    } catch (error) {
      if (hash !== location.hash) return;
      const mayPass = error instanceof ProblemError && error.retryAfterMs !== undefined;
      const text = replay !== null && !mayPass ? 'This link leads to no replay. It may have been cut short.' : explain(error);
      this.#showNothing(text, mayPass ? { 'Try again': () => this.followAddress() } : undefined);
    }
  }

  /** Takes in what others have done to the game, and asks again for what has failed to come. */
  async catchUp() {
    const game = this.#games.current;
    if (!game || this.#catchingUp) return;
    this.#catchingUp = true;
    const failure = await game.refresh().then(() => undefined, (error) => error);
    this.#catchingUp = false;
    if (game !== this.#games.current) return;
    if (codeOf(failure) === 'not-found') this.#showFailure(failure);
    else if (!failure) this.#show(game);
  }

  /** @param {LiveGame} game */
  #switchTo(game) {
    this.#switchView('game', game.state.setup);
    board.game = game;
    // The clock starts at the first move. It is in use before that, or the server would count the time since the deal.
    game.clock.pause();
    let { version } = game.state;
    const unsubscribe = game.subscribe((state) => {
      if (state.version !== version) setLine('remark', undefined);
      version = state.version;
      this.#show(game);
    });
    this.#leaveGame = () => {
      unsubscribe();
      game.clock.pause();
    };
    this.#controls.show(game);
    showAddress(game.id);
    this.#show(game);
  }

  /** @param {LiveGame} game */
  #show(game) {
    board.readOnly = isWatched(game);
    if (game.state.version > 1 && !isWatched(game)) game.clock.resume();
    this.#status.show(game);
    showToolbar(game);
    showVictory(game, this.#playback.hasWon(game));
  }

  #showConnection() {
    const game = this.#games.current;
    showWaiting();
    for (const notice of puzzled.notices) {
      puzzled.dismiss(notice);
      if (notice.type === 'deleted' && notice.gameId === game?.id) this.#showNothing(explain(new ProblemError(notice.problem)));
      else if (notice.type === 'refused') sayError(new ProblemError(notice.problem));
      else if (notice.type !== 'deleted') setTimeout(() => say('warning', notice.text)); // after the new board, which clears the line
    }
  }

  /**
   * @param {string} setup As JSON.
   * @param {string} notation
   */
  async #openReplay(setup, notation) {
    const { hash } = location;
    /** @type {Replay} */
    const replay = await puzzled.request('POST', '/v1/replay', { setup: JSON.parse(setup), notation });
    if (hash !== location.hash) return;
    this.#switchView('replay', replay.setup);
    this.#viewer.show(replay, { 'Play this puzzle': () => this.#games.resume(replay.setup) });
  }

  /**
   * @param {string} text
   * @param {Actions} [actions]
   */
  #showNothing(text, actions) {
    this.#switchView('none');
    setLine('standing', { tone: 'warning', text, actions: actions ?? { 'New game': () => openMenu(this.#games) } });
  }

  /**
   * @param {'game' | 'replay' | 'none'} view The style sheet hides what does not belong to it.
   * @param {Setup} [setup]
   */
  #switchView(view, setup) {
    this.#leaveGame?.();
    this.#leaveGame = undefined;
    this.#setup = setup ?? this.#setup;
    this.#playback.stop();
    this.#viewer.stop();
    setLine('remark', undefined);
    keepingFocus(() => {
      document.body.dataset.view = view;
      this.#controls.showKind(setup?.kind);
    });
    if (view === 'game') return;
    this.#games.close(setup?.kind);
    board.game = undefined;
  }

  /** @param {ProblemError} problem */
  #showFailure(problem) {
    this.#playback.stop();
    if (problem.code === 'not-found') this.#showNothing(explain(problem));
    // A quick key may find nothing left to undo. That is no fault of the player's.
    else if (!['nothing-to-undo', 'nothing-to-redo'].includes(problem.code)) sayError(problem);
  }
}
