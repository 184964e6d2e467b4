// A program for Node that ends with no call of close. Its link fails as many
// times as its second argument says, once the game is won, and always before.

import { connect } from 'puzzled';

const [baseUrl = '', failures] = process.argv.slice(2);
let failuresLeft = Infinity;

const puzzled = await connect({ baseUrl, fetch: (url, init) => (failuresLeft-- > 0 ? Promise.reject(new TypeError('fetch failed')) : fetch(url, init)) });
const game = await puzzled.start({ kind: 'hop-over' });
for (let hint = await game.hint(); hint.move; hint = await game.hint()) game.play(hint.move);

failuresLeft = Number(failures);
if (failuresLeft < Infinity) await game.synced();
console.log(game.id, game.state.status);
