// The dialog, for what does not fit on the message line.

import { find, focusStage, make } from '../dom.js';
import { explain } from './wording.js';

const dialog = find('#dialog', HTMLDialogElement);

/**
 * @param {string} title
 * @param {Node[]} body
 */
export function openDialog(title, ...body) {
  find('#dialog-title').textContent = title;
  find('#dialog-body').replaceChildren(...body);
  dialog.showModal();
}

/** Closes the dialog for the board's sake, which so gets the focus. */
export function closeDialog() {
  dialog.close();
  focusStage();
}

/**
 * A form that closes the dialog once its action has succeeded. A refusal stays
 * in it, beside what has to be mended.
 *
 * @param {string} label Of its button.
 * @param {() => Promise<unknown>} action
 * @param {Node[]} fields
 */
export function dialogForm(label, action, ...fields) {
  const fault = make('p', { class: 'fault', role: 'alert' });
  const form = make('form', { class: 'stack' }, ...fields, fault, make('button', { class: 'primary' }, label));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (form.ariaBusy === 'true') return;
    form.ariaBusy = 'true';
    fault.textContent = '';
    await action().then(() => form.isConnected && closeDialog(), (error) => (fault.textContent = explain(error)));
    form.ariaBusy = 'false';
  });
  return form;
}
