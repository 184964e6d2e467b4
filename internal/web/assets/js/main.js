// The playground's start.

import * as api from './client/api.js';
import { loadPuzzles } from './client/catalog.js';
import { signIn } from './client/player.js';
import { Failure, watch } from './client/transport.js';
import { pause } from './dom.js';
import { connectColors } from './ui/colors.js';
import { sayError, showWaiting } from './ui/message.js';
import { Page } from './ui/page.js';
import { showExchange } from './ui/requests.js';

const catchUpMilliseconds = 2000;

watch({ exchanged: showExchange, waiting: showWaiting });

// A request that fails is told of here, unless its caller has a better place.
addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  sayError(event.reason);
});

Promise.all([api.listCards(), loadPuzzles(), signIn()]).then(
  ([cards]) => start(new Page(cards.items)),
  (error) => sayError(error, { Reload: () => location.reload() }),
);

/** @param {Page} page */
async function start(page) {
  connectColors();
  addEventListener('hashchange', () => page.followAddress());
  page.followAddress();

  // Another tab or device may be playing the same game.
  const catchUp = () => document.hidden || page.games.catchUp();
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('focus', catchUp);
  for (;;) {
    await pause(catchUpMilliseconds);
    await catchUp();
  }
}
