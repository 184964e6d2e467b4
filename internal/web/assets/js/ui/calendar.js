// A month of daily puzzles, with those that the player has begun and won.

import * as api from '../client/api.js';
import { puzzleOf } from '../client/catalog.js';
import { button, make } from '../dom.js';

/** @import { Day, Kind } from '../../../schema.js' */

/** The player's own date. The server allows for every time zone. */
export const today = () => dayOf(new Date());

/**
 * @param {Kind} kind
 * @param {(day: Day) => unknown} choose
 */
export async function makeCalendar(kind, choose) {
  const month = new Date(new Date().getFullYear(), new Date().getMonth());
  const title = make('h3', { 'aria-live': 'polite' });
  const days = make('div', { class: 'days' });
  const earlier = Object.assign(button('‹', () => turn(-1)), { ariaLabel: 'Earlier month' });
  const later = Object.assign(button('›', () => turn(1)), { ariaLabel: 'Later month' });

  /** @param {number} months */
  async function turn(months) {
    if (months > 0 && later.ariaDisabled === 'true') return;
    const start = month.setMonth(month.getMonth() + months);
    const dates = datesOf(month);
    later.ariaDisabled = String(dates.some((date) => dayOf(date) >= today()));
    const results = await resultsOf(kind, dates.map(dayOf));
    if (start !== month.getTime()) return; // the player has turned on

    title.textContent = `Daily ${puzzleOf(kind).name}, ${month.toLocaleDateString('en', { month: 'long', year: 'numeric' })}`;
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => make('span'));
    days.replaceChildren(
      ...['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((name) => make('span', {}, name)),
      ...blanks,
      ...dates.map((date) => {
        const day = dayOf(date);
        const result = results.get(day) ?? 'not played';
        const control = button(String(date.getDate()), () => choose(day));
        control.dataset.result = result;
        return Object.assign(control, { ariaLabel: `${day}: ${result}`, ariaCurrent: day === today() ? 'date' : 'false', disabled: day > today() });
      }));
  }

  await turn(0);
  return make('section', { class: 'calendar' }, make('div', {}, earlier, title, later), days);
}

/**
 * @param {Kind} kind
 * @param {Day[]} days In order.
 */
async function resultsOf(kind, days) {
  /** @type {Map<Day | undefined, 'won' | 'begun'>} */
  const results = new Map();
  const { items } = await api.listGames({ kind, dailyFrom: days[0], dailyTo: days.at(-1), limit: 200 });
  for (const { setup: { daily }, wonAt, version } of items) {
    if (wonAt) results.set(daily, 'won');
    else if (version > 1 && !results.has(daily)) results.set(daily, 'begun');
  }
  return results;
}

/** @param {Date} month */
function datesOf(month) {
  /** @param {number} day */
  const date = (day) => new Date(month.getFullYear(), month.getMonth(), day);
  return Array.from({ length: 31 }, (_, index) => date(index + 1)).filter((date) => date.getMonth() === month.getMonth());
}

/** @param {Date} date */
function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
