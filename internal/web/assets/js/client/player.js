// The player: a token that the browser keeps.

import * as api from './api.js';
import { browserStorage } from './storage.js';
import { problemOf } from './transport.js';

/** Goes on as the player of the last visit, or becomes one if the server knows no such player. */
export async function signIn() {
  const kept = browserStorage.get('token');
  api.useToken(kept);
  if (kept && (await api.getPlayer().then(() => true, (error) => problemOf(error)?.code !== 'unauthorized'))) return;

  const { token } = await api.createPlayer();
  const latest = browserStorage.get('token'); // another tab may have been quicker
  const chosen = latest && latest !== kept ? latest : token;
  browserStorage.set('token', chosen);
  api.useToken(chosen);
}
