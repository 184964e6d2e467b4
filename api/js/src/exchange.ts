// One game's dealings with the server: what to send next, and what each answer means.
// The rule for conflicts is the server's: see POST /v1/games/{id}/sync.

import type { Copy, Library } from './library.js';
import type { Notices } from './notices.js';
import { isEarly, isTransient, problem, ProblemError, transient, unreachable } from './problem.js';
import { lostChanges, winsAfter } from './restore.js';
import { type Action, actionsOf, fresh, isYetToJoin, lineOf, type Queued, reportOf } from './saved.js';
import { sameBoard, sameLine, type Saved, summarize } from './saved.js';
import type { Game, GameSummary, Line, Problem, Setup, Synced, SyncRequest } from './schema.js';
import type { Server } from './server.js';
import { freeze, randomID, sameJSON } from './values.js';

/** A request may have 256 KiB, and the line that goes with it up to 80. The length is in characters of JSON. */
const batchLength = 100_000;
const batchSize = 2000;

const conflict = problem(409, 'version-conflict', 'Version conflict', 'This game was played elsewhere.');

/** What an answer does to the stored game. */
type Settlement = (saved: Saved) => Partial<Saved>;

export class Exchange {
  /** Whether answers must have previews. */
  preview = true;
  readonly #server: Server;
  readonly #library: Library;
  readonly #notices: Notices;
  /** The game for which #checkPrevious has run. */
  #checkedFor: Copy | undefined;

  constructor(server: Server, library: Library, notices: Notices) {
    this.#server = server;
    this.#library = library;
    this.#notices = notices;
  }

  /** Brings a game to this device. With a setup, the server starts it. */
  async download(id: string, setup?: Setup): Promise<Copy> {
    return this.#keep(await this.#sync('insist', `/v1/games/${id}/sync`, { id: randomID(12), setup }));
  }

  /** Finds the player's game of a puzzle. Unless this device has another board for it, that takes one request. */
  async resume(setup: Setup): Promise<Copy> {
    const answer = await this.#sync('insist', '/v1/players/me/sync', { id: randomID(12), setup });
    const copy = this.#library.find(answer.game.id);
    if (copy?.pending === 0 && sameBoard(copy.saved.game, answer.game)) copy.answer ??= answer;
    return copy ?? this.#keep(answer);
  }

  async #keep(answer: Synced): Promise<Copy> {
    const saved = fresh({ game: summarize(answer.game), history: { start: answer.start, line: answer.line.notation } }, true);
    const copy = await this.#library.add({ ...saved, ...noted(saved, answer) });
    copy.answer ??= answer;
    return copy;
  }

  /** Takes in what other devices have done. While changes wait, sending them finds that out. */
  async refresh(copy: Copy): Promise<void> {
    const drawn = !this.preview || copy.answer !== undefined;
    if (copy.gone || (copy.pending > 0 && drawn)) return;
    if (drawn && (await this.#isUnchanged(copy))) return;
    const before = copy.saved;
    const answer = await this.#ask('insist', copy, { id: randomID(12) });
    if (!answer) return;
    const undisturbed = (saved: Saved) => saved.queue.length === 0 && saved.seen?.mark === before.seen?.mark;
    if (undisturbed(copy.saved) || !copy.answer) copy.answer = answer;
    const settle = answer.outcome === 'restored' ? restored : adopted;
    await copy.edit((saved) => (undisturbed(saved) ? settle(saved, answer) : undefined));
  }

  /** Asks after the latest game that the server should have whole. If a restore has lost that, all that was lost is queued. */
  async checkForRestore(except?: Copy): Promise<void> {
    const latest = this.#library.listed().find((copy) => copy !== except && copy.saved.seen && copy.pending === 0);
    if (latest) await this.refresh(latest);
  }

  /** Sends the next thing that waits. If it throws, that still waits. */
  async sendNext(copy: Copy): Promise<void> {
    await this.#join(copy);
    await copy.edit(sealing(copy.saved.queue));
    const { batch, queue } = copy.saved;
    if (!batch || copy.gone) return;
    const sent = queue.slice(0, batch.size);
    const { from, expectedVersion } = sent[0] ?? {};
    const request = { id: batch.id, replace: batch.replace, changes: sent.flatMap(({ change, probe }) => (probe ? [] : change)) };
    // Another tab may have sent this batch too, and had its answer first.
    const settle = (edit: Settlement) => copy.edit((saved) => (saved.batch?.id === batch.id ? edit(saved) : undefined));

    let answer: Synced | undefined;
    try {
      answer = await this.#ask('request', copy, { ...request, ...(from ? { from } : { expectedVersion }) });
    } catch (error) {
      if (!cannotEverBeMade(error, copy.saved)) throw error;
      if (copy.saved.batch?.id === batch.id) await settle(this.#refused(copy, sent, error.problem));
      return;
    }
    if (!answer || copy.saved.batch?.id !== batch.id) return;
    if (!sent[0]?.probe) this.#checkPrevious(copy);
    if (copy.saved.forgotten) await settle(({ queue }) => ({ created: true, queue: queue.slice(sent.length), batch: undefined }));
    else await settle(this.#answered(copy, sent, answer));
  }

  /** Tells what an answer calls for, and returns its edit. */
  #answered(copy: Copy, sent: Queued[], answer: Synced): Settlement {
    const { outcome, game, reached } = answer;
    const actions = actionsOf(answer.changes ?? sent.map(({ change }) => change));
    if (outcome === 'restored') return (saved) => restored(saved, answer);
    if (answer.problem) return this.#refused(copy, sent, answer.problem);
    if (outcome === 'replaces') {
      const id = `${copy.name}.${copy.saved.batch?.id}.${game.version}`;
      this.#notices.addLoss('notice.replaced', { type: 'replaced', id, gameId: copy.id, actions, problem: conflict });
      return ({ batch }) => ({ batch: batch && { ...batch, replace: game.version } });
    }

    // A later batch that follows on may hold a win, which brings these changes back. So the last one tells of all.
    const aside = outcome === 'set-aside' || actions.length === 0 ? [...(sent[0]?.setAside ?? []), ...actions] : [];
    const next = copy.saved.queue[sent.length];
    const passedOn = next !== undefined && !next.from;
    const loss = passedOn ? undefined : this.#tell(copy, aside, conflict);
    // The server's game is shown once no change waits that was made on another board, or that the snapshot shows already.
    const isShown = ({ queue, unplayed }: Saved) =>
      queue.length === sent.length || (queue.length - sent.length <= unplayed && sameLine(reached, answer.line));
    if (isShown(copy.saved)) copy.answer = answer;
    return (saved) => {
      const queue = saved.queue.slice(sent.length);
      if (queue[0] && !queue[0].from) queue[0] = { ...queue[0], from: reached, setAside: passedOn ? aside : undefined };
      const taken = isShown(saved) ? adopted(saved, answer) : noted(saved, answer);
      return { ...taken, queue, unplayed: Math.min(saved.unplayed, queue.length), batch: undefined, loss: loss ?? saved.loss };
    };
  }

  /**
   * An unchecked change that is illegal is dropped alone, so a batch of several is sent again in two halves.
   * Any other change takes the queue with it, which was made on its board.
   */
  #refused(copy: Copy, sent: Queued[], { game, ...cause }: Problem): Settlement {
    const [{ unchecked, from, setAside } = {}] = sent;
    if (unchecked && sent.length > 1) {
      const middle = sent.length >> 1;
      return ({ queue }) => ({ queue: queue.map((queued, index) => (index === middle ? { ...queued, cut: true } : queued)), batch: undefined });
    }
    const dropped = unchecked ? sent : copy.saved.queue;
    const actions = unchecked ? [] : [...(setAside ?? []), ...actionsOf(dropped.map(({ change }) => change))];
    const loss = this.#tell(copy, actions, cause);
    // A move that waited behind the winning one is no fault of the player's.
    if (unchecked && cause.code !== 'game-won') queueMicrotask(() => copy.refusals.emit(new ProblemError(cause)));
    return (saved) => {
      const rest = saved.queue.slice(dropped.length);
      const queue = unchecked ? withLine(rest, from, setAside) : [{ change: reportOf(saved.game), adrift: true }, ...rest];
      return { queue, unplayed: Math.min(saved.unplayed, rest.length), batch: undefined, loss: loss ?? saved.loss };
    };
  }

  #tell(copy: Copy, actions: Action[], cause: Problem): Saved['loss'] {
    if (actions.length === 0) return undefined;
    const id = `${copy.name}.${copy.saved.batch?.id}`; // the same in every tab that finds this loss
    const key = cause.code === 'version-conflict' ? 'notice.set-aside' : 'notice.illegal';
    this.#notices.addLoss(key, { type: 'set-aside', id, gameId: copy.id, actions, problem: cause });
    return { id, problem: cause };
  }

  /** A game that `resume` started on this device becomes the player's one game of its puzzle, which another device may have begun. */
  async #join(copy: Copy): Promise<void> {
    const { game } = copy.saved;
    if (!isYetToJoin(copy.saved, copy.name) || !(await this.#server.hasPlayer())) return;
    const { id } = await this.#server.request<Game>('POST', '/v1/players/me/resume', game.setup);
    await copy.edit((saved) => ({ game: { ...saved.game, id } }));
  }

  async #isUnchanged(copy: Copy): Promise<boolean> {
    if (copy.answer && !copy.answer.mark) return false; // it was another player's, and may be this one's by now
    const game = await this.#server.find(`/v1/games/${copy.id}`);
    const copies = [copy.saved.game, ...(this.preview && copy.answer ? [summarize(copy.answer.game)] : [])];
    return !!game && !!copy.saved.seen && copies.every((ours) => sameJSON(withTimesOf(ours, summarize(game)), ours));
  }

  /** Syncs a copy, or ends it if the game has been deleted. A win that waits then becomes a new game. */
  async #ask(how: 'request' | 'insist', copy: Copy, request: SyncRequest): Promise<Synced | undefined> {
    const { game, seen, queue, batch, created, damaged } = copy.saved;
    // With its setup, the server starts a game that it has not heard of, or has lost. One that was only watched has no mark.
    const setup = (damaged ? !created : seen || copy.pending > 0) ? game.setup : undefined;
    try {
      const answer = await this.#sync(how, `/v1/games/${game.id}/sync`, { ...request, setup, after: seen?.mark });
      if (answer.outcome === 'restored' && !queue[0]?.probe) this.#probeAllBut(copy);
      return answer;
    } catch (error) {
      if (!(error instanceof ProblemError) || error.status !== 404 || isTransient(error)) throw error;
      if (copy.id !== game.id) return undefined; // it has become a new game meanwhile
      if (!request.changes && copy.pending > 0) return undefined; // only a request with all of the changes shows whether they win
      if (hasWinToKeep(copy.saved, error)) await copy.edit(asNewGame(game.id, randomID(16)));
      else if (batch && sizeOfBatch(uncut(copy.saved.queue)) > batch.size) await copy.edit(unsealing(batch.id));
      else this.#deleted(copy, error.problem);
      return undefined;
    }
  }

  async #sync(how: 'request' | 'insist', path: string, request: SyncRequest): Promise<Synced> {
    const answer = await this.#server[how]<Synced>('POST', path, { ...request, preview: this.preview });
    if (!answer?.outcome) throw transient(unreachable('Something other than the server answered.'));
    return freeze(answer);
  }

  #deleted(copy: Copy, cause: Problem): void {
    const { queue, forgotten } = copy.saved;
    const actions = queue.flatMap(({ change, setAside = [] }) => [...setAside, ...actionsOf([change])]);
    const loss = { type: 'deleted', id: `${copy.name}.deleted`, gameId: copy.id, actions, problem: cause } as const;
    if (!forgotten) this.#notices.addLoss('notice.deleted', loss);
    this.#library.end(copy, cause);
  }

  /** A server that has lost part of one game may have lost part of any. The question is queued, so that it is not forgotten. */
  #probeAllBut(first: Copy): void {
    const probed = (saved: Saved) => ({ queue: [{ change: reportOf(saved.game), from: lineOf(saved), probe: true }] });
    for (const copy of this.#library.listed()) {
      if (copy !== first && copy.saved.seen) copy.edit((saved) => (saved.queue.length === 0 ? probed(saved) : undefined));
    }
  }

  /** The player may never open a lost game again. So on turning to another game, this checks the one that was played before. */
  #checkPrevious(copy: Copy): void {
    if (copy === this.#checkedFor) return;
    this.#checkedFor = copy;
    this.checkForRestore(copy).catch(() => (this.#checkedFor = undefined));
  }
}

/** An edit that makes the next batch. It may be applied again after the request has gone, so its id stands for these changes alone. */
function sealing(queue: Queued[]): Settlement {
  const [id, size] = [randomID(12), sizeOfBatch(queue)];
  const head = queue.slice(0, size);
  return (saved) => (!saved.batch && sameJSON(saved.queue.slice(0, size), head) ? { batch: { id, size } } : {});
}

/** An edit that takes a batch apart, so that the next has as many changes as fit. */
function unsealing(id: string): Settlement {
  return ({ queue, batch }) => (batch?.id === id ? { queue: uncut(queue), batch: undefined } : {});
}

function uncut(queue: Queued[]): Queued[] {
  return queue.map(({ cut, ...queued }) => queued);
}

/** The changes at the head of a queue that follow each other, as many as fit a request. Checked and unchecked ones go apart. */
function sizeOfBatch(queue: Queued[]): number {
  let length = 0;
  const end = queue.findIndex(({ change, from, unchecked, cut }, index) => {
    length += JSON.stringify(change).length;
    const previous = queue[index - 1];
    return previous && (from || cut || unchecked !== previous.unchecked || previous.best || length > batchLength || index === batchSize);
  });
  return end < 0 ? queue.length : end;
}

/** Hands on what a dropped change carried. Actions that were set aside need a change that follows on, to be told with it. */
function withLine(rest: Queued[], from: Line | undefined, setAside: Action[] | undefined): Queued[] {
  const [next, ...others] = rest;
  if (next && !next.from) return [{ ...next, from, setAside }, ...others];
  return setAside?.length ? [{ change: { type: 'report' }, from, setAside }, ...rest] : rest;
}

/** Whether a refusal is about the changes themselves, so that no new token and no wait would help. */
function cannotEverBeMade(error: unknown, { created, seen, queue: [head] }: Saved): error is ProblemError {
  if (!(error instanceof ProblemError) || isTransient(error) || isEarly(error) || !created) return false;
  // A game with no mark was only watched. Any other waits for its owner's token, or for a merge.
  if (error.status === 403) return Boolean(head?.unchecked) && !seen;
  return [400, 413].includes(error.status) && (head?.unchecked || actionsOf(head ? [head.change] : []).length > 0);
}

/** Whether a deleted game has a win that waits. That of another player is not kept, as they may have been deleted. */
function hasWinToKeep({ queue, forgotten }: Saved, { params }: ProblemError): boolean {
  const wins = Boolean(params?.['wins']) || queue.some(({ best }) => best);
  return wins && !forgotten && params?.['otherOwner'] === false;
}

/** An edit that sends the queue to a game with a new id. An unchecked change has no totals, so it gets those of the deleted game. */
function asNewGame(deleted: string, id: string): Settlement {
  return ({ game, queue }) => {
    // Release 1.0 stored changes without their line. Their win follows them whole.
    const [head, ...rest] = queue.slice(Math.max(0, queue.findIndex(({ from }) => from)));
    if (!head || game.id !== deleted) return {}; // another tab has done it
    const change = head.unchecked ? { ...reportOf(game), ...head.change } : head.change;
    return { game: { ...game, id }, deletedId: deleted, queue: [{ ...head, change }, ...rest], batch: undefined, seen: undefined, wins: [] };
  };
}

/** The times stay this device's, since its clock goes on from them. */
function withTimesOf({ createdAt, updatedAt, wonAt }: GameSummary, game: GameSummary): GameSummary {
  return { ...game, createdAt, updatedAt, ...(game.wonAt && wonAt && { wonAt }) };
}

/** What is kept of any answer. */
function noted(saved: Saved, answer: Synced): Partial<Saved> {
  const { mark, game } = answer;
  return { created: true, seen: mark ? { mark, at: game.updatedAt } : saved.seen, wins: winsAfter(saved, answer) };
}

/** Takes the server's game in place of ours. */
function adopted(saved: Saved, answer: Synced): Partial<Saved> {
  const game = summarize(answer.game);
  if (!saved.damaged && sameBoard(saved.game, game) && sameLine(lineOf(saved), answer.line)) {
    return { ...noted(saved, answer), game: withTimesOf(saved.game, game) };
  }
  return { ...noted(saved, answer), game, history: { start: answer.start, line: answer.line.notation }, damaged: undefined };
}

function restored(saved: Saved, answer: Synced): Partial<Saved> {
  return { ...noted(saved, answer), queue: [...lostChanges(saved, answer), ...saved.queue], batch: undefined };
}
