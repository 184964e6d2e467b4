// The player's record, and the calendar of daily puzzles.

import * as api from '../client/api.js';
import { puzzleOf } from '../client/catalog.js';
import { make } from '../dom.js';
import { makeCalendar } from './calendar.js';
import { closeDialog, openDialog } from './dialog.js';
import { preferred } from './setup.js';

/** @import { Kind, Statistics } from '../../../schema.js' */
/** @import { Games } from '../client/games.js' */

/** @type {[string, keyof Statistics][]} */
const rows = [
  ['Played', 'played'],
  ['Won', 'won'],
  ['Won without help', 'wonUnassisted'],
  ['Wins in a row', 'winStreak'],
  ['Most wins in a row', 'longestWinStreak'],
  ['Dailies in a row', 'dailyStreak'],
  ['Of those, on the day', 'onTimeStreak'],
  ['Most dailies in a row', 'longestDailyStreak'],
];

/**
 * @param {Games} games
 * @param {Kind} kind Whose calendar to show.
 */
export async function openStatistics(games, kind) {
  await games.current?.settled();
  const [{ kinds }, calendar] = await Promise.all([
    api.getPlayer(),
    makeCalendar(kind, (daily) => {
      closeDialog();
      return games.resume(preferred({ kind, daily }));
    }),
  ]);
  openDialog('Statistics',
    make('table', { class: 'record' },
      make('tr', {}, make('td'), ...kinds.map(({ kind }) => make('th', { scope: 'col' }, puzzleOf(kind).name))),
      ...rows.map(([title, member]) =>
        make('tr', {}, make('th', { scope: 'row' }, title), ...kinds.map((record) => make('td', {}, String(record[member])))))),
    calendar);
}
