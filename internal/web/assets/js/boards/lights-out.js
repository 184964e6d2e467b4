// Lights Out: a grid of buttons.

import { make, setVariables } from '../dom.js';
import { Arrows } from './arrows.js';
import { moveButton, pointAt } from './move-button.js';

/** @import { Move } from '../../../schema.js' */
/** @import { Play } from '../boards.js' */
/** @import { LightsOutFrame } from '../client/frames.js' */

export class LightsOutGrid {
  tip = 'Press a light to switch it and its neighbours. Put them all out.';

  #grid = make('div', { class: 'grid', role: 'group', 'aria-label': 'Lights' });
  /** @type {HTMLElement[][]} */
  #lights = [];
  #arrows = new Arrows(this.#grid, () => this.#lights.flat());
  #play;

  /**
   * @param {HTMLElement} root
   * @param {Play} play
   */
  constructor(root, play) {
    this.#play = play;
    root.append(this.#grid);
  }

  /** @param {LightsOutFrame} frame */
  show({ board, effects }) {
    if (board.rows !== this.#lights.length || board.cols !== this.#lights[0]?.length) this.#build(board);

    // The pressed light switches first, and the others a moment later.
    for (const press of effects) {
      for (const { row, col } of press.toggled) {
        const light = this.#lights[row]?.[col];
        if (light) setVariables(light, { distance: Math.min(2, Math.hypot(row - press.row, col - press.col)) });
      }
    }
    this.#lights.forEach((line, row) => line.forEach((light, col) => {
      light.ariaPressed = String(board.lights[row]?.[col]);
      const level = String(board.levels?.[row]?.[col] || '');
      if (light.textContent !== level) light.textContent = light.dataset.level = light.ariaDescription = level;
    }));
  }

  /** @param {Move} move */
  point({ row = 0, col = 0 }) {
    pointAt(this.#lights[row]?.[col]);
  }

  /** @param {Move} move */
  name({ row = 0, col = 0 }) {
    return `row ${row + 1}, column ${col + 1}`;
  }

  /** @param {LightsOutFrame['board']} board */
  #build({ rows, cols, lights }) {
    this.#lights = lights.map((line, row) => line.map((_, col) => {
      const light = moveButton('light', { row, col }, this.#play);
      light.ariaLabel = this.name({ row, col });
      // The win ripples out from the middle.
      setVariables(light, { ring: Math.hypot(row - (rows - 1) / 2, col - (cols - 1) / 2) / Math.max(rows, cols) });
      return light;
    }));
    setVariables(this.#grid, { rows, cols });
    this.#grid.replaceChildren(...this.#lights.flat());
    this.#arrows.refresh();
  }
}
