// What the page shows: a game, a replay, or word that there is neither.

import { Boards } from '../boards.js';
import * as api from '../client/api.js';
import { isLike, puzzles } from '../client/catalog.js';
import { Games } from '../client/games.js';
import { Failure, problemOf } from '../client/transport.js';
import { find, keepingFocus } from '../dom.js';
import { readAddress, showAddress } from './address.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import { sayError, setLine } from './message.js';
import { openMenu } from './new-game.js';
import { Playback } from './playback.js';
import { ReplayViewer } from './replay.js';
import { openRules } from './rules.js';
import { firstSetup, SetupControls } from './setup.js';
import { openStatistics } from './statistics.js';
import { Status } from './status.js';
import { connectToolbar, showToolbar } from './toolbar.js';
import { prepareVictory } from './victory.js';
import { explain } from './wording.js';

/** @import { Card, Setup } from '../../../schema.js' */
/** @import { Session } from '../client/session.js' */
/** @import { Actions } from './message.js' */

export class Page {
  games = new Games({
    show: (session) => this.#showGame(session),
    leave: () => this.#dropAdvice(),
    fail: (session, error) => this.#showFailure(session, error),
  });

  #boards;
  #controls;
  #viewer;
  #clock = new Clock();
  #playback = new Playback(this.games);
  #status = new Status(() => this.#openMenu());
  /** @type {Setup} Of what is shown, or was last. */
  #setup = firstSetup('freecell');
  /** @type {Session | undefined} */
  #session;

  /** @param {Card[]} cards */
  constructor(cards) {
    const { games } = this;
    this.#boards = new Boards(cards, async (move, meant) => games.current?.play([move], meant));
    this.#controls = new SetupControls(games, puzzles.filter(({ kind }) => this.#boards.has(kind)));
    this.#viewer = new ReplayViewer(this.#boards);
    connectToolbar(games, new Coach(games, this.#boards), this.#playback);
    find('#new-game').addEventListener('click', () => this.#openMenu());
    find('#rules').addEventListener('click', () => openRules(this.#setup));
    find('#statistics').addEventListener('click', () => openStatistics(games, this.#setup.kind));
  }

  /** Shows what the address bar names, or else the game of the last visit. */
  async followAddress() {
    const { game, replay, moves } = readAddress();
    const { hash } = location;
    try {
      if (replay !== null) await this.#openReplay(replay, moves);
      else if (game) await this.games.open(game);
      else await this.games.resumeLast(firstSetup('freecell'));
    } catch (error) {
      if (hash !== location.hash) return;
      const status = error instanceof Failure ? problemOf(error)?.status : 400;
      const mayPass = status === undefined || status === 429 || status >= 500;
      const text = replay !== null && !mayPass ? 'This link leads to no replay. It may have been cut short.' : explain(error);
      this.#showNothing(text, mayPass ? { 'Try again': () => this.followAddress() } : undefined);
    }
  }

  /** @param {Session} session */
  #showGame(session) {
    const { game, frame } = session;
    if (session !== this.#session) {
      this.#switchView('game', game.setup, session);
      this.#controls.show(game);
      showAddress(game.id);
    }
    this.#boards.show(frame);
    this.#status.show(session, this.#boards.of(game).tip);
    this.#clock.follow(session);
    showToolbar(session);
    prepareVictory(game);
  }

  /**
   * @param {string} setup As JSON.
   * @param {string} notation
   */
  async #openReplay(setup, notation) {
    const { hash } = location;
    const replay = await api.replay({ setup: JSON.parse(setup), notation });
    if (hash !== location.hash) return;
    this.#switchView('replay', replay.setup);
    this.#viewer.show(replay, { 'Play this puzzle': () => this.games.resume(replay.setup, (other) => isLike(other, replay.setup)) });
  }

  /**
   * @param {string} text
   * @param {Actions} [actions]
   */
  #showNothing(text, actions) {
    this.#switchView('none');
    setLine('standing', { tone: 'warning', text, actions: actions ?? { 'New game': () => this.#openMenu() } });
  }

  /**
   * @param {'game' | 'replay' | 'none'} view The style sheet hides what does not belong to it.
   * @param {Setup} [setup]
   * @param {Session} [session]
   */
  #switchView(view, setup, session) {
    if (!session) this.games.close();
    this.#session = session;
    this.#setup = setup ?? this.#setup;
    this.#dropAdvice();
    this.#viewer.stop();
    this.#status.hide();
    this.#clock.follow(session);
    this.#controls.showTab(setup?.kind);
    keepingFocus(() => (document.body.dataset.view = view));
  }

  #dropAdvice() {
    this.#playback.stop();
    this.#boards.unpoint();
    setLine('remark', undefined);
  }

  /**
   * @param {Session} session
   * @param {unknown} error
   */
  #showFailure({ game }, error) {
    const code = problemOf(error)?.code;
    this.#playback.stop();
    if (code === 'not-found') this.#showNothing(explain(error));
    else sayError(error, code === 'forbidden' ? { 'Play this puzzle': () => this.games.start(game.setup) } : undefined);
  }

  #openMenu() {
    openMenu(this.games, this.#setup.kind);
  }
}
