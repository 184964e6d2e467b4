// The colours of the lights, which are the page's own business.

import { browserStorage } from '../client/storage.js';
import { find, setVariables } from '../dom.js';

/** @param {string} state */
const picker = (state) => find(`#${state}-color`, HTMLInputElement);

export const chosenColors = () => ({ on: picker('on').value, off: picker('off').value });

export function connectColors() {
  const paint = () => setVariables(find('#lights-out'), chosenColors());
  for (const state of ['on', 'off']) {
    const input = picker(state);
    input.value = browserStorage.get(input.id) ?? input.value;
    input.addEventListener('input', () => {
      browserStorage.set(input.id, input.value);
      paint();
    });
  }
  paint();
}
