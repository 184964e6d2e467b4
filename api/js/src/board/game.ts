// <puzzled-game>: a board with its buttons and a line of text, which finds its own game.

import { connect, type Hint, type LiveGame, ProblemError, type Puzzled, type Setup } from '../lite.js';
import { ignore } from '../values.js';
import { PuzzledBoard } from './board.js';
import { files } from './built-in.js';
import { BaseElement, make, styledShadow, takeEarlyProperties } from './dom.js';
import { reword, watchLanguage, word, wordProblem } from './words.js';

/** The buttons that are always there, and those that are shown beside the message when they apply. */
const tools = ['undo', 'redo', 'restart', 'hint'] as const;
const offers = ['rewind', 'finish', 'retry'] as const;
const actions = [...tools, ...offers];
type Action = (typeof actions)[number];

const shortcuts: Partial<Record<Action, string>> = { undo: 'Z', redo: 'Y', hint: 'H' };
const attachShadow = styledShadow(() => files['game.css']);
/** By the server's address. The games of a page share them. */
const connections = new Map<string, Promise<Puzzled>>();

export class PuzzledGame extends BaseElement {
  /** @internal */
  static readonly observedAttributes = ['setup', 'server'];
  /** The server of an element that names none. `/embed.js` makes it its own. */
  static defaultServer: string | undefined;

  readonly #board = new PuzzledBoard();
  readonly #message = make('p', { part: 'message', role: 'status', tabindex: '0' }); // keys can scroll it
  readonly #moves = make('span', { part: 'moves' });
  readonly #buttons = new Map(actions.map((action) => [action, make('button', { part: `button ${action}` })]));
  #given: Puzzled | undefined;
  #puzzled: Puzzled | undefined;
  #game: LiveGame | undefined;
  /** What to say until the board changes. It is worded when it is shown, so that it follows `lang`. */
  #remark: { text: () => string; version?: number; offer?: Action } | undefined;
  /** Counts the calls of #open, so that only the last one's game is shown. */
  #opens = 0;
  #stops: (() => void)[] = [];

  constructor() {
    super();
    this.#board.setAttribute('part', 'board');
    this.#board.setAttribute('exportparts', 'surface, slot, cell, foundation, column, card, target, light, on, square, bird, pink, blue');
    const buttonsOf = (actions: readonly Action[]) => actions.flatMap((action) => this.#buttons.get(action) ?? []);
    const news = make('div', { class: 'news' }, this.#message, ...buttonsOf(offers));
    const toolbar = make('div', { part: 'toolbar' }, ...buttonsOf(tools), this.#moves);
    attachShadow(this, make('div', { class: 'layout' }, this.#board, news, toolbar));
    takeEarlyProperties<PuzzledGame>(this, ['setup', 'server', 'connection']);

    for (const [action, button] of this.#buttons) {
      button.ariaKeyShortcuts = shortcuts[action] ?? null;
      button.addEventListener('click', () => this.#act(action));
    }
    this.addEventListener('keydown', (event) => this.#keyDown(event));
    this.#board.addEventListener('puzzled-win', (event) => event.preventDefault()); // the message tells it
    this.#board.addEventListener('puzzled-refusal', (event) => {
      event.preventDefault();
      this.#sayError(event.detail.problem);
    });
  }

  /** The puzzle to play. It may be set as an object or as JSON, and is read as JSON. Without one, no game is shown. */
  get setup(): string {
    return this.getAttribute('setup') ?? '';
  }

  set setup(setup: Setup | string | null | undefined) {
    this.setAttribute('setup', setup && typeof setup === 'object' ? JSON.stringify(setup) : setup ?? '');
  }

  /** The server's address. It is not used if there is a `connection`. */
  get server(): string {
    return this.getAttribute('server') ?? PuzzledGame.defaultServer ?? '';
  }

  set server(address: string | null | undefined) {
    if (address) this.setAttribute('server', address);
    else this.removeAttribute('server');
  }

  /** The app's own connection, with its player and perhaps the engine. Without one, the game is a guest's and needs the network. */
  get connection(): Puzzled | undefined {
    return this.#given;
  }

  set connection(connection: Puzzled | null | undefined) {
    this.#given = connection ?? undefined;
    this.#open();
  }

  /** The game, once it has been found. */
  get game(): LiveGame | undefined {
    return this.#game;
  }

  /** @internal */
  connectedCallback(): void {
    this.#open();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#open();
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#open();
  }

  async #open(): Promise<void> {
    const call = ++this.#opens;
    await Promise.resolve(); // for what else the page is setting now
    if (call !== this.#opens) return;
    for (const stop of this.#stops.splice(0)) stop();
    this.#game = this.#board.game = this.#remark = undefined;
    this.#show();
    if (!this.isConnected || !this.setup) return;
    this.#stops.push(watchLanguage(this, () => this.#show()));
    try {
      const puzzled = this.#given ?? (await connectionTo(this.server));
      const game = await puzzled.resume(JSON.parse(this.setup) ?? {});
      if (call !== this.#opens) return;
      this.#puzzled = puzzled;
      this.#game = this.#board.game = game;
      this.#stops.push(game.subscribe(() => this.#show()), puzzled.subscribe(() => this.#show()));
      this.#show();
    } catch (error) {
      if (call !== this.#opens) return;
      if (error instanceof ProblemError && error.retryAfterMs !== undefined) return this.#sayError(error, 'retry');
      // The cause is for the page's author, and is in English.
      this.#say(() => `${word(this, 'board.cannot-start')} ${error instanceof Error ? error.message : ''}`);
    }
  }

  #keyDown(event: KeyboardEvent): void {
    const letter = event.key.toUpperCase();
    const action = letter === 'Z' && event.shiftKey ? 'redo' : actions.find((action) => shortcuts[action] === letter);
    if (!action || event.altKey || (action === 'hint' && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    // A held key goes at the server's pace, so that it stops when it is let go.
    if (!event.repeat || !this.#game?.ahead) this.#act(action);
  }

  async #act(action: Action): Promise<void> {
    const game = this.#game;
    if (action === 'retry') return this.#open();
    if (!game || !this.#can(action)) return;
    try {
      if (action === 'hint') this.#suggest(game, await game.hint());
      else if (action === 'finish') game.play(finishOf(game) ?? []);
      else await game[action]();
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      if (error.code === 'not-found') await game.refresh().catch(ignore); // so that this device forgets the game too
      if (game === this.#game) this.#sayError(error);
    }
  }

  #can(action: Action): boolean {
    const game = this.#game;
    if (action === 'retry' || action === 'rewind') return this.#remark?.offer === action;
    if (!game) return false;
    // A change that is still on its way may make possible what looks impossible now.
    const { state: { canUndo, canRedo, status }, ahead } = game;
    return { undo: canUndo || ahead, redo: canRedo || ahead, restart: canUndo, hint: status !== 'won', finish: !!finishOf(game) }[action];
  }

  #suggest(game: LiveGame, hint: Hint): void {
    if (game !== this.#game) return;
    this.#board.hint = hint.move;
    const text = () => `${reword(this, hint.message, hint.text)} ${reword(this, hint.whyMessage, hint.why)}`.trim();
    this.#say(text, hint.lastWinnableMove === undefined ? undefined : 'rewind');
  }

  /** For a game that has been deleted, trying again starts the puzzle afresh. */
  #sayError(problem: ProblemError, offer?: Action): void {
    this.#say(() => wordProblem(this, problem.problem), problem.code === 'not-found' ? 'retry' : offer);
  }

  #say(text: () => string, offer?: Action): void {
    this.#remark = { text, offer, version: this.#game?.state.version };
    this.#show();
  }

  #show(): void {
    const state = this.#game?.state;
    if (this.#remark?.version !== state?.version) this.#remark = undefined;
    const notices = this.#puzzled?.notices.filter(({ gameId }) => gameId === state?.id) ?? [];
    for (const notice of notices) {
      const offer = notice.type === 'deleted' ? 'retry' : undefined;
      this.#remark = { text: () => reword(this, notice.message, notice.text), offer, version: state?.version };
      this.#puzzled?.dismiss(notice);
    }
    const text = this.#remark?.text() ?? this.#news();
    if (this.#message.textContent !== text) Object.assign(this.#message, { textContent: text, scrollTop: 0 });
    this.#moves.textContent = state ? word(this, 'board.moves.name', state) : '';
    this.#moves.dataset.widest = word(this, 'board.moves.name', { moveCount: 888 });

    for (const [action, button] of this.#buttons) {
      const label = word(this, `board.${action}.name`);
      if (button.textContent !== label) button.textContent = label;
      button.ariaDisabled = String(!this.#can(action)); // unlike `disabled`, this lets it keep the focus
      const hidden = offers.some((offer) => offer === action) && !this.#can(action);
      if (hidden && button.matches(':focus')) this.#board.focus({ preventScroll: true });
      button.hidden = hidden;
    }
  }

  #news(): string {
    const game = this.#game;
    if (!game) return '';
    if (game.ahead && !this.#puzzled?.online) return word(this, 'board.unconfirmed');
    const { state } = game;
    return state.status === 'playing' ? this.#board.instructions : word(this, `board.${state.status}`, state);
  }
}

function connectionTo(baseUrl: string): Promise<Puzzled> {
  if (!baseUrl) throw new TypeError('<puzzled-game> needs the attribute server, or the property connection.');
  const connection = connections.get(baseUrl) ?? connect({ baseUrl });
  connections.set(baseUrl, connection);
  return connection;
}

function finishOf({ state }: LiveGame) {
  return state.kind === 'freecell' && state.status !== 'won' ? state.finish : undefined;
}
