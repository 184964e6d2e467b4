// <puzzled-board>: the board of a game or of a replay, for any puzzle.

import { advance, type Kind, type LiveGame, type Move, ProblemError, type Replay, type State } from '../lite.js';
import { files } from './built-in.js';
import { BaseElement, make, styledShadow, takeEarlyProperties } from './dom.js';
import { cardFaces, FreecellTable } from './freecell.js';
import { HopOverRow } from './hop-over.js';
import { LightsOutGrid } from './lights-out.js';
import { Taps } from './taps.js';
import type { Frame, Host, View } from './view.js';
import { loadLanguage, watchLanguage, word, wordProblem } from './words.js';

/** What a board uses of a game. One from `puzzled` will do, and one from `puzzled/lite`. */
export type BoardGame = Pick<LiveGame, 'state' | 'ahead' | 'watched' | 'play' | 'subscribe' | 'onRefusal'>;

/** Each event bubbles. A screen reader is told its `text`, unless the page calls `preventDefault` and tells it itself. */
export interface BoardEvents {
  'puzzled-move': CustomEvent<{ text: string; state: State }>;
  'puzzled-refusal': CustomEvent<{ text: string; problem: ProblemError }>;
  'puzzled-win': CustomEvent<{ text: string; state: State }>;
}

const views: { [K in Kind]: new (host: Host) => View<K> } = {
  freecell: FreecellTable,
  'lights-out': LightsOutGrid,
  'hop-over': HopOverRow,
};
const attachShadow = styledShadow(() => files['board.css'] + cardFaces());

export class PuzzledBoard extends BaseElement {
  readonly #surface = make('div', { class: 'surface', part: 'surface', tabindex: '-1' });
  /** What a screen reader is told. */
  readonly #log = make('div', { class: 'log', 'aria-live': 'polite' });
  readonly #shadow = attachShadow(this, this.#surface, this.#log);
  readonly #host: Host = {
    taps: new Taps(this.#surface),
    play: (move, pressed) => this.#play(move, pressed),
    isAhead: () => this.#game?.ahead ?? false,
    word: (key, params) => word(this, key, params),
  };
  #game: BoardGame | undefined;
  #replay: Replay | undefined;
  /** The replay's start, and its board after each move. */
  #frames: Frame[] = [];
  #step = 0;
  #hint: Move | undefined;
  #readOnly = false;
  #view: View | undefined;
  /** What is drawn, and the game's state that it was taken from. */
  #frame: Frame | undefined;
  #state: State | undefined;
  #stops: (() => void)[] = [];

  constructor() {
    super();
    takeEarlyProperties<PuzzledBoard>(this, ['game', 'replay', 'step', 'hint', 'readOnly']);
    this.#surface.addEventListener('keydown', (event) => {
      if (event.target !== this.#surface || !event.key.startsWith('Arrow')) return;
      event.preventDefault();
      this.#surface.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    });
  }

  /** The game to show and play. The board follows every change to it, whoever makes that. */
  get game(): BoardGame | undefined {
    return this.#game;
  }

  set game(game: BoardGame | null | undefined) {
    if ((game ?? undefined) === this.#game) return;
    this.#game = game ?? undefined;
    this.hint = undefined;
    this.#follow();
  }

  /** An answer of `POST /v1/replay`, to show if there is no game. */
  get replay(): Replay | undefined {
    return this.#replay;
  }

  set replay(replay: Replay | null | undefined) {
    this.#replay = replay ?? undefined;
    this.#frames = replay ? framesOf(replay) : [];
    this.#follow();
  }

  /** How many of the replay's moves are shown as made. */
  get step(): number {
    return Math.min(this.#step, this.#replay?.steps.length ?? 0);
  }

  set step(step: number) {
    const [last, before] = [this.step, this.#frame];
    this.#step = Math.max(0, Math.trunc(step) || 0);
    const frame = this.#frames[this.step];
    if (!frame || !before || this.#game || this.step === last) return;
    const follows = this.step === last + 1;
    this.#draw(follows ? frame : { ...frame, effects: [] });
    this.#tell(follows ? this.#view?.narrate(frame, before) : word(this, 'board.at-move', { moveCount: this.step }));
  }

  /** A move to light up, until the board changes. A tap on a lit card makes that move. */
  get hint(): Move | undefined {
    return this.#hint;
  }

  set hint(move: Move | null | undefined) {
    this.#hint = move ?? undefined;
    for (const marked of this.#surface.querySelectorAll('.hinted')) marked.classList.remove('hinted', 'goal');
    if (move) this.#view?.point(move);
  }

  /** Whether the board only shows its game, and takes no move from the player. It never takes one in another player's game. */
  get readOnly(): boolean {
    return this.#readOnly;
  }

  set readOnly(readOnly: boolean | null | undefined) {
    this.#readOnly = !!readOnly;
    this.#showWatched();
  }

  /** A sentence or two on how to play the puzzle that is shown. */
  get instructions(): string {
    return word(this, `board.how-to.${this.#frame?.kind}`);
  }

  /** Resolves when the board has the words of its language, or has failed to load them. Until then they are English. */
  get languageLoaded(): Promise<void> {
    return loadLanguage(this);
  }

  /** @internal */
  connectedCallback(): void {
    this.#follow();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#follow();
  }

  /** Shows the game or the replay afresh, and listens to it for as long as the board is on a page. */
  #follow(): void {
    for (const stop of this.#stops.splice(0)) stop();
    if (!this.isConnected) return;
    const game = this.#game;
    const redraw = () => {
      const frame = game ? frameOf(game) : this.#frames[this.step];
      this.#draw(frame && { ...frame, effects: [] });
    };
    this.#stops.push(watchLanguage(this, redraw));
    if (game) this.#stops.push(game.subscribe(() => this.#update(game)), game.onRefusal((problem) => this.#refuse(problem)));
    this.#state = game?.state;
    this.#host.taps.forget();
    redraw();
    this.#settle();
    this.hint = this.#hint;
  }

  #update(game: BoardGame): void {
    const [last, before] = [this.#state, this.#frame];
    const [state, frame] = [game.state, frameOf(game)];
    this.#state = state;
    const changed = state.version !== last?.version;
    if (changed) this.hint = undefined;
    // News of the clock or of a hint leaves the board alone.
    if (changed || !sameLook(frame, before)) this.#draw(frame);
    else this.#showWatched();
    if (!game.ahead || state.status === 'won') this.#settle();
    if (!last || !before) return;

    // An undo has effects too, but it always leaves a move to redo.
    const isMove = changed && state.effects.length > 0 && (state.moveCount > last.moveCount || !state.canRedo);
    if (changed && !isMove) this.#host.taps.forget();
    if (isMove) this.#emit('puzzled-move', { state, text: this.#view?.narrate(frame, before) ?? '' });
    else if (changed) this.#tell(word(this, 'board.at-move', state));
    if (state.status === last.status) return;
    if (state.status === 'won') this.#emit('puzzled-win', { state, text: word(this, 'board.won', state) });
    if (state.status === 'stuck') this.#tell(word(this, 'board.stuck'));
  }

  #play(move: Move, pressed?: HTMLElement): void {
    const game = this.#game;
    if (!game || this.#isWatched() || game.state.status === 'won') return this.#settle();
    const { version } = game.state;
    this.hint = undefined;
    try {
      game.play(move);
      if (game.state.version === version) pressed?.classList.add('queued');
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      this.#refuse(error);
    }
  }

  #refuse(problem: ProblemError): void {
    if (this.#game) this.#update(this.#game);
    this.#settle();
    this.#emit('puzzled-refusal', { problem, text: wordProblem(this, problem.problem) });
  }

  #settle(): void {
    for (const marked of this.#surface.querySelectorAll('.queued')) marked.classList.remove('queued');
    this.#view?.settle?.();
  }

  #draw(frame: Frame | undefined): void {
    const hadFocus = this.#shadow.activeElement !== null;
    if (frame?.kind !== this.#frame?.kind) {
      const View = frame && views[frame.kind]; // a later server may have more puzzles
      this.#view = View && new View(this.#host);
      this.#surface.replaceChildren(this.#view?.element ?? '');
    }
    this.#frame = frame;
    this.dataset.kind = frame?.kind ?? '';
    this.#showWatched();
    if (frame?.status !== 'won') this.dataset.status = frame?.status ?? '';
    if (!frame || !this.#view) return;
    this.#view.element.ariaLabel = word(this, `${frame.kind}.name`);
    this.#view.show(frame);
    if (hadFocus && !this.#shadow.activeElement) this.focus({ preventScroll: true });
    if (frame.status === 'won') this.#showWinAtRest();
  }

  #showWatched(): void {
    this.#surface.classList.toggle('watched', this.#isWatched());
  }

  #isWatched(): boolean {
    return !this.#game || this.#game.watched || this.#readOnly;
  }

  /** No input ever waits for an animation. Only the sight of a win does. */
  async #showWinAtRest(): Promise<void> {
    const transitions = this.#surface.getAnimations({ subtree: true }).filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(transitions.map(({ finished }) => finished));
    if (this.#frame?.status === 'won') this.dataset.status = 'won';
  }

  #emit<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]['detail']): void {
    if (this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }))) this.#tell(detail.text);
  }

  /** Each sentence is a new line, so that one which is the same as the last is told too. */
  #tell(text = ''): void {
    this.#log.append(make('p', {}, text));
    if (this.#log.childElementCount > 3) this.#log.firstElementChild?.remove();
  }
}

function frameOf({ state, ahead }: BoardGame): Frame {
  const isDrawnAhead = ahead && state.status === 'playing' && state.legalMoves.length === 0;
  return isDrawnAhead ? { ...state, legalMoves: undefined } : state;
}

function framesOf({ kind, start, steps, status }: Replay): Frame[] {
  let frame: Frame = { kind, board: start, effects: [], status: 'playing', legalMoves: [] };
  const frames = [frame];
  for (const { effects } of steps) {
    frame = { ...frame, board: advance(frame, effects), effects };
    frames.push(frame);
  }
  frame.status = status;
  return frames;
}

function sameLook(a: Frame, b: Frame | undefined): boolean {
  return JSON.stringify([a.board, a.status, a.legalMoves]) === JSON.stringify([b?.board, b?.status, b?.legalMoves]);
}
