// Sentences for the player, in the language of the page around an element.

import type { Message, Problem } from '../lite.js';
import { forLanguage, ignore } from '../values.js';
import { english, loaders, type Part, type Words } from './built-in.js';

export type Params = Record<string, unknown>;

/** The languages that have arrived, by their loaders. English needs none. */
const loaded = new Map<ReturnType<typeof loaderOf>, Words>([[undefined, english]]);

/** Words a key of the catalog, in English until the element's language has loaded. The text is empty if there is no such key. */
export function word(element: Element, key: string, params: Params = {}): string {
  const { language, messages } = loaded.get(loaderOf(element)) ?? english;
  const write = (parts: Part[] = []): string => parts.map((part) => {
    if (typeof part === 'string') return part;
    const { param, plural, branches } = part;
    const value = String(params[param]);
    if (!branches) return value;
    const branch = plural ? (branches[`=${value}`] ?? branches[new Intl.PluralRules(language).select(Number(value))]) : branches[value];
    return write(branch ?? branches['other']);
  }).join('');
  return write(messages[key]);
}

/** Words a sentence of an answer. A later server may have a key that is not built in, and then its own text stands. */
export function reword(element: Element, message: Message | undefined, text = ''): string {
  return (message && word(element, message.key, message.params)) || text;
}

export function wordProblem(element: Element, { code, message, detail, status }: Problem): string {
  if (code === 'unreachable') return word(element, 'board.unreachable');
  return status === 429 || status >= 500 ? word(element, 'board.unavailable') : reword(element, message, detail);
}

/** The params by which the catalog names a card. */
export function cardParams(name: string, code = ''): Params {
  return { [name]: code, [`${name}Rank`]: code[0], [`${name}Suit`]: code[1] };
}

/** Loads an element's language. If its file cannot be fetched, the words stay English. */
export async function loadLanguage(element: Element): Promise<void> {
  const loader = loaderOf(element);
  const file = await loader?.().catch(ignore);
  if (file) loaded.set(loader, file.default);
}

/** Calls a listener when an element's words change, because its language has loaded or a `lang` has changed. Returns the way to stop. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  let isWatching = true;
  const load = () => loadLanguage(element).then(() => isWatching && listener());
  const observer = new MutationObserver(load);
  for (const host of hostsOf(element)) observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  if (!loaded.has(loaderOf(element))) load();
  return () => {
    isWatching = false;
    observer.disconnect();
  };
}

function loaderOf(element: Element): (typeof loaders)[string] | undefined {
  const language = hostsOf(element).map((host) => host.closest('[lang]')?.getAttribute('lang')).find(Boolean);
  return forLanguage(loaders, language ?? 'en');
}

/** An element, and the hosts of the shadow trees that it is in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}
