// Every request that the page makes. The types come from openapi.yaml.

import { etags, send } from './transport.js';

/** @import { CardList, Game, GamePage, Hint, NewPlayer, operations, Outlook, Player, Previews } from '../../../schema.js' */
/** @import { PuzzleList, Replay, Review, Setup, Solution, Standing, Transcript } from '../../../schema.js' */
/** @import { Call } from './transport.js' */

/** @typedef {'moves' | 'undo' | 'redo' | 'restart' | 'rewind'} Action */

/** @type {Record<string, string>} */
let authorization = {};

/** @param {string | undefined} token The player as whom to ask from here on. */
export function useToken(token) {
  authorization = token ? { Authorization: `Bearer ${token}` } : {};
}

/** @type {(method: Call['method'], path: string, rest?: Partial<Call>) => Promise<any>} */
const request = (method, path, rest) => send({ method, path, ...rest, headers: { ...authorization, ...rest?.headers } });

/** @param {string} id */
const gamePath = (id) => `/v1/games/${encodeURIComponent(id)}`;

/** Draws 16 bytes in base64url: the id of a game, or the key of a change. */
export function randomID() {
  const bytes = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(16)));
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @type {() => Promise<PuzzleList>} */
export const listPuzzles = () => send({ method: 'GET', path: '/v1/puzzles' });

/** @type {() => Promise<CardList>} */
export const listCards = () => send({ method: 'GET', path: '/v1/cards' });

/** @type {(transcript: Transcript) => Promise<Replay>} */
export const replay = (transcript) => send({ method: 'POST', path: '/v1/replay', body: transcript });

/** @type {() => Promise<NewPlayer>} */
export const createPlayer = () => send({ method: 'POST', path: '/v1/players' });

/** @type {() => Promise<Player>} */
export const getPlayer = () => request('GET', '/v1/players/me');

/**
 * @param {operations['listGames']['parameters']['query']} query
 * @returns {Promise<GamePage>}
 */
export function listGames(query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return request('GET', `/v1/games?${new URLSearchParams(given)}`);
}

/** @type {(setup: Setup) => Promise<Game>} Under an id of the page's own, so that a retry makes no second game. */
export const startGame = (setup) => request('PUT', gamePath(randomID()), { body: setup });

/** @type {(id: string) => Promise<Game>} */
export const getGame = (id) => request('GET', gamePath(id));

/**
 * @param {Game} game
 * @returns {Promise<Game | undefined>} Undefined if the game is as it was.
 */
export function getGameIfChanged(game) {
  const etag = etags.get(game);
  return request('GET', gamePath(game.id), { headers: etag ? { 'If-None-Match': etag } : {}, attempts: 1, background: true });
}

/** @type {(game: Game) => Promise<Previews>} */
export const getPreviews = ({ id }) => request('GET', `${gamePath(id)}/previews`, { background: true });

/**
 * Changes a game. Until an answer comes nobody can tell whether the change was
 * made, so this never gives up; the key sees to it that it is made once.
 *
 * @param {Game} game
 * @param {Action} action
 * @param {{ key: string, body: object }} message
 * @returns {Promise<Game>}
 */
export function changeGame({ id }, action, { key, body }) {
  return request('POST', `${gamePath(id)}/${action}`, { headers: { 'Idempotency-Key': key }, body, attempts: Infinity });
}

/** @type {(game: Game, elapsedMs: number) => Promise<Game>} */
export const reportTime = ({ id }, elapsedMs) =>
  request('POST', `${gamePath(id)}/report`, { body: { elapsedMs }, background: true, keepalive: true });

/** @type {(game: Game) => Promise<Outlook>} */
export const getOutlook = ({ id }) => request('GET', `${gamePath(id)}/outlook`, { background: true });

/** @type {(game: Game) => Promise<Hint>} */
export const hint = ({ id }) => request('POST', `${gamePath(id)}/hint`);

/** @type {(game: Game) => Promise<Solution>} */
export const solveGame = ({ id }) => request('POST', `${gamePath(id)}/solution`);

/** @type {(game: Game) => Promise<Review>} */
export const getReview = ({ id }) => request('GET', `${gamePath(id)}/review`);

/** @type {(game: Game) => Promise<Standing>} */
export const getStanding = ({ id }) => request('GET', `${gamePath(id)}/standing`, { background: true });

/** @type {(game: Game) => Promise<Transcript>} */
export const getTranscript = ({ id }) => request('GET', `${gamePath(id)}/transcript`);
