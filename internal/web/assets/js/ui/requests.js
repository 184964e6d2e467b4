// The panel that shows each request as a curl command, with its answer.

import { button, copy, find, make } from '../dom.js';

/** @import { Call, Exchange } from '../client/transport.js' */

const mostEntries = 100;
/** The previews of a big board would take longer to show than to fetch. */
const mostItems = 60;
const lineWidth = 52;

/** @param {Exchange} exchange */
export function showExchange({ call, status, answer, milliseconds }) {
  const entry = make('details', { name: 'request' },
    make('summary', {},
      make('span', { class: 'method' }, call.method),
      make('span', { class: 'path', title: call.path }, call.path.replace(/^\/v1\/games\/[^/]+/, '/v1/games/{id}')),
      make('span', { class: status > 0 && status < 400 ? 'status' : 'status failed' }, String(status || 'no answer')),
      make('span', { class: 'time' }, `${Math.round(milliseconds)} ms`)));

  // Most entries are never opened, and a big board makes a long answer.
  entry.addEventListener('toggle', () => {
    entry.append(command(call));
    if (answer !== undefined) entry.append(make('pre', { class: 'answer', tabindex: '0' }, ...highlight(format(boardFirst(answer)))));
  }, { once: true });

  const list = find('#requests');
  const item = make('li', call.background ? { class: 'background' } : {}, entry);
  // A look for news comes every few seconds, so only the latest that found none is kept.
  if (status === 304) {
    list.querySelector('.unchanged:not(:has([open]))')?.remove();
    item.classList.add('unchanged');
  }
  // What the page asks for itself goes under the player's latest request, which so stays put.
  const latest = call.background ? list.querySelector('li:not(.background)') : null;
  if (latest) latest.after(item);
  else list.prepend(item);
  list.children[mostEntries]?.remove();
  if (!call.background) entry.open = true; // which closes the other of its name
}

/** @param {Call} call */
function command(call) {
  const text = make('pre', { class: 'curl' }, curl(call));
  const control = button('Copy', async () => {
    if (await copy(curl(call))) control.textContent = 'Copied';
    else getSelection()?.selectAllChildren(text);
  });
  return make('div', { class: 'command' }, control, text);
}

/** @param {Call} call */
function curl({ method, path, headers = {}, body }) {
  return [
    `curl ${method === (body ? 'POST' : 'GET') ? '' : `-X ${method} `}${quote(location.origin + path)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quote(JSON.stringify(body))}`] : []),
  ].join(' \\\n  ');
}

/** @param {string} word Any text, to be one word in a POSIX shell. */
function quote(word) {
  return /^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * Puts the members that a frontend draws ahead of a game's bookkeeping.
 *
 * @param {unknown} answer
 */
function boardFirst(answer) {
  if (!(answer instanceof Object && 'board' in answer)) return answer;
  const first = ['kind', 'status', 'version', 'effects', 'board', 'legalMoves', 'previews'];
  const members = Object.entries(answer);
  return Object.fromEntries([...first.flatMap((name) => members.filter(([member]) => member === name)), ...members]);
}

/**
 * Writes JSON with each value on one line if it fits, so that a board reads
 * like a board.
 *
 * @param {unknown} value
 * @returns {string}
 */
function format(value, indent = '') {
  const line = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || indent.length + line.length <= lineWidth) return line;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item !== 'object')) return line;
    const items = value.length > mostItems ? [...value.slice(0, mostItems), `… ${value.length - mostItems} more`] : value;
    return `[\n${items.map((item) => inner + format(item, inner)).join(',\n')}\n${indent}]`;
  }
  const members = Object.entries(value).map(([name, item]) => `${inner}${JSON.stringify(name)}: ${format(item, inner)}`);
  return `{\n${members.join(',\n')}\n${indent}}`;
}

/** @param {string} json */
function highlight(json) {
  // Splitting on a group leaves the strings, names included, at the odd places.
  return json.split(/("(?:[^"\\]|\\.)*":?)/).map((part, i) =>
    i % 2 === 0 ? part : make('span', { class: part.endsWith(':') ? 'name' : 'string' }, part));
}
