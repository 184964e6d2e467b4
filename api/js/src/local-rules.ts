// The rules of `puzzled`: the engine's, which need no network.

import { type Calls, type Outcome, sameSnapshot, snapshotOf, type Solver } from './engine.js';
import { counted, patienceMs } from './ledger.js';
import type { Copy } from './library.js';
import { isEarly, isTransient, ProblemError } from './problem.js';
import type { Answers, Core, Counted, Rules } from './rules.js';
import { enqueue, fresh, isHelped, isOnlyHelp, lineOf, type Queued, reportOf, sameBoard, type Saved, type Snapshot, textOf } from './saved.js';
import type { Game, Move, PuzzleProgress, Setup, SyncChange } from './schema.js';
import { ignore, randomID, within } from './values.js';

/** How long `resume` waits for the server when the device has a game of the puzzle. */
const briefMs = 200;

export class LocalRules implements Rules {
  readonly #core: Core;
  readonly #engine: Calls;
  readonly #solver: Solver;
  /** What the latest call on each game gave, with its effects and warnings. */
  readonly #outcomes = new WeakMap<Copy, Outcome>();
  /** What #played has given. A second replay would have other times. */
  readonly #snapshots = new WeakMap<Saved, Snapshot>();

  constructor(core: Core, engine: Calls, solver: Solver) {
    this.#core = core;
    this.#engine = engine;
    this.#solver = solver;
  }

  start(setup: Setup): Promise<Copy> {
    return this.#start(setup, undefined);
  }

  async resume(setup: Setup): Promise<Copy> {
    const { server, library } = this.#core;
    const naming = this.#namedByServer(setup);
    const isKnown = !server.hasNewPlayer && library.listed().some(({ saved }) => saved.resumed === textOf(setup));
    const known = isKnown && !(await within(briefMs, naming)) ? await this.#foundHere(setup) : undefined;
    return known ?? (await this.#openNamed(await naming, setup)) ?? (await this.#foundHere(setup)) ?? this.#startInPlace(setup);
  }

  async open(id: string): Promise<Copy> {
    const { library, sender, exchange } = this.#core;
    const copy = library.find(id);
    if (!copy) return exchange.download(id);
    if (copy.saved.damaged) await within(patienceMs, sender.attempt([copy])).catch(ignore);
    if (!copy.saved.forgotten && this.#isWhole(copy)) {
      exchange.refresh(copy).catch(ignore);
      return copy;
    }
    // The server may still take what waits, and it has the game.
    await sender.attempt([copy]).catch((error) => isTransient(error) && Promise.reject(error));
    if (!isOnlyHelp(copy.saved)) library.end(copy);
    return exchange.download(copy.id);
  }

  show(copy: Copy, shown: Game | undefined): Game {
    const snapshot = this.#played(copy.saved);
    const outcome = this.#outcomes.get(copy);
    if (outcome && sameSnapshot(snapshotOf(outcome), snapshot)) return outcome.game;
    try {
      return this.#engine.on(snapshot, { op: 'read' }).game;
    } catch (error) {
      if (!shown) throw error;
      this.#core.library.tellOfDamage(copy.name);
      return shown;
    }
  }

  isAhead(): boolean {
    return false;
  }

  change(copy: Copy, change: SyncChange): void {
    const before = this.#played(copy.saved);
    this.#record(copy, before, change.type, this.#engine.on<Move[]>(before, requestOf(change)));
  }

  describe(copy: Copy, move: Move): string | undefined {
    try {
      return this.#engine.on<string>(this.#played(copy.saved), { op: 'describe', moves: [move] }).value;
    } catch {
      return undefined; // the move is not legal
    }
  }

  async ask<Q extends keyof Answers>(copy: Copy, op: Q, elapsedMs?: number): Promise<Answers[Q]> {
    for (;;) {
      const asked = this.#played(copy.current());
      const outcome = await this.#solver.call<Answers[Q]>({ op, ...asked, options: { elapsedMs } });
      const now = this.#played(copy.current());
      if (sameSnapshot(asked, now)) {
        this.#record(copy, now, op === 'rewind' ? 'undo' : 'report', outcome);
        return outcome.value;
      }
      if (sameBoard(asked.game, now.game) && sameSnapshot(asked, snapshotOf(outcome))) return outcome.value;
    }
  }

  async count<T>(request: object): Promise<T> {
    return (await this.#solver.call<T>(request)).value;
  }

  close(): void {
    this.#solver.close();
  }

  /** The player's game of a puzzle, unless they are a guest or the server is out of reach. */
  async #namedByServer(setup: Setup): Promise<Game | undefined> {
    const { server, ledger } = this.#core;
    if (!(await server.hasPlayer())) return undefined;
    const naming = ledger.resume(() => server.request<Game>('POST', '/v1/players/me/resume', setup));
    return within(patienceMs, naming).catch(orNone);
  }

  async #openNamed(named: Game | undefined, setup: Setup): Promise<Copy | undefined> {
    const copy = named && (await this.open(named.id).catch(orNone));
    copy?.edit(() => ({ resumed: textOf(setup) }));
    return copy;
  }

  async #foundHere(setup: Setup): Promise<Copy | undefined> {
    const copies = this.#core.library.listed().filter(({ saved, pending }) => pending > 0 || saved.seen); // not those that were only watched
    const game = await this.#thatCounts(copies.map(({ saved }) => counted(saved.game, saved.playedAt)), setup);
    const copy = copies.find(({ id }) => id === game?.id);
    return copy && this.#isWhole(copy) ? this.open(copy.name) : undefined;
  }

  /** Starts what may be a second game of the puzzle. When that syncs, it joins the first, so it has that game's help from the start. */
  async #startInPlace(setup: Setup): Promise<Copy> {
    const { library, ledger } = this.#core;
    const forgotten = library.all().flatMap(({ saved }) => (saved.forgotten ? [[saved.game]] : []));
    const lists = [await ledger.listed(), ...forgotten].filter((games) => games.some(isHelped));
    const earlier = await Promise.all(lists.map((games) => this.#thatCounts(games, setup)));
    const copy = await this.#start(setup, textOf(setup));
    for (const game of earlier) if (game && isHelped(game)) this.change(copy, { ...reportOf(game), elapsedMs: undefined });
    return copy;
  }

  async #thatCounts(games: Counted[], setup: Setup): Promise<Counted | undefined> {
    const [progress] = await this.count<PuzzleProgress[]>({ op: 'progress', games, setups: [setup] });
    return games.find(({ id }) => id === progress?.gameId);
  }

  /** Picking a deal and finding par both take the solver. */
  async #start(setup: Setup, resumed: string | undefined): Promise<Copy> {
    const outcome = await this.#solver.call({ op: 'start', id: randomID(16), setup });
    const copy = await this.#core.library.add({ ...fresh(snapshotOf(outcome), false), resumed });
    this.#outcomes.set(copy, outcome);
    return copy;
  }

  #isWhole(copy: Copy): boolean {
    try {
      return Boolean(this.#engine.on(copy.saved, { op: 'read' }));
    } catch {
      this.#core.library.tellOfDamage(copy.name);
      return false;
    }
  }

  /** The snapshot with the changes that were queued without the engine. The server will refuse those that it does. */
  #played(saved: Saved): Snapshot {
    const { game, history, queue, unplayed } = saved;
    const snapshot = this.#snapshots.get(saved) ?? queue.slice(queue.length - unplayed).reduce(this.#after, { game, history });
    this.#snapshots.set(saved, snapshot);
    return snapshot;
  }

  readonly #after = (snapshot: Snapshot, { change }: Queued): Snapshot => {
    try {
      return snapshotOf(this.#engine.on(snapshot, requestOf(change)));
    } catch (error) {
      if (error instanceof ProblemError) return snapshot;
      throw error;
    }
  };

  /** Stores and queues what the engine has just done, if it did anything. */
  #record(copy: Copy, before: Snapshot, type: SyncChange['type'], outcome: Outcome): void {
    const after = snapshotOf(outcome);
    if (sameSnapshot(before, after)) return;
    const change = reportOf(after.game);
    if (after.game.version !== before.game.version) change.type = type;
    if (change.type === 'moves') change.moves = outcome.value as Move[];
    if (change.type === 'undo' || change.type === 'redo') change.steps = Math.abs(after.game.moveCount - before.game.moveCount);
    const playedAt = change.type !== 'report' || after.game.assisted ? Date.now() : undefined;
    const from = lineOf(before);
    const queued = after.game.best === before.game.best ? { change } : { change, best: true };
    this.#outcomes.set(copy, outcome);
    copy.edit((saved) => ({
      game: { ...after.game, id: saved.game.id },
      history: after.history,
      queue: enqueue(saved, queued, from),
      unplayed: 0,
      playedAt: saved.playedAt ?? playedAt,
      forgotten: undefined, // by another tab
    }));
    this.#core.sender.send(copy);
  }
}

function requestOf({ type, moves, notation, steps, elapsedMs, hintsUsed, solutionShown }: SyncChange): object {
  return { op: type, moves, notation, solutionShown, options: { steps, elapsedMs, hintsUsed } };
}

/** Gives no result for a failure that will pass. */
function orNone(error: ProblemError): undefined | Promise<never> {
  return isTransient(error) || isEarly(error) ? undefined : Promise.reject(error);
}
