// Lights Out: a grid of buttons.

import type { LightsOutBoard, Move } from '../lite.js';
import { Arrows } from './arrows.js';
import { make, setVariables } from './dom.js';
import { type Frame, type Host, moveButton, pointAt, type View } from './view.js';

export class LightsOutGrid implements View<'lights-out'> {
  readonly element = make('div', { class: 'grid', role: 'group' });
  readonly #arrows = new Arrows(this.element, () => this.#lights.flat());
  readonly #host: Host;
  #lights: HTMLElement[][] = [];
  /** With two states, a second press of a light only cancels the first. With three, it may be needed. */
  #hasThreeStates = false;

  constructor(host: Host) {
    this.#host = host;
  }

  show({ board, effects }: Frame<'lights-out'>): void {
    if (board.rows !== this.#lights.length || board.cols !== this.#lights[0]?.length) this.#build(board);
    this.#hasThreeStates = board.levels !== undefined;

    // The pressed light switches first, and the others a moment later.
    for (const press of effects) {
      for (const { row, col } of press.toggled) {
        const light = this.#lights[row]?.[col];
        if (light) setVariables(light, { distance: Math.min(2, Math.hypot(row - press.row, col - press.col)) });
      }
    }
    this.#lights.forEach((line, row) => line.forEach((light, col) => {
      const on = board.lights[row]?.[col];
      const level = board.levels?.[row]?.[col] ?? 0;
      light.ariaLabel = this.#host.word('board.light.name', { rowNumber: row + 1, colNumber: col + 1, level });
      light.ariaPressed = String(on);
      light.part.toggle('on', on);
      light.dataset.level = String(level);
    }));
  }

  point({ row = 0, col = 0 }: Move): void {
    pointAt(this.#lights[row]?.[col]);
  }

  narrate({ board, effects }: Frame<'lights-out'>): string {
    const { row = 0, col = 0, toggled = [] } = effects.at(-1) ?? {};
    const levels = toggled.map(({ row, col }) => Number((board.levels ?? board.lights)[row]?.[col]));
    const [off, on, raised] = [0, 1, 2].map((level) => levels.filter((other) => other === level).length);
    return this.#host.word('lights-out.move.press', { rowNumber: row + 1, colNumber: col + 1, off, on, raised });
  }

  #build({ rows, cols, lights }: LightsOutBoard): void {
    this.#lights = lights.map((line, row) => line.map((_, col) => {
      const light = moveButton('light', { row, col }, this.#host, () => this.#hasThreeStates);
      // The win ripples out from the middle.
      setVariables(light, { ring: Math.hypot(row - (rows - 1) / 2, col - (cols - 1) / 2) / Math.max(rows, cols) });
      return light;
    }));
    setVariables(this.element, { rows, cols });
    this.element.replaceChildren(...this.#lights.flat());
    this.#arrows.refresh();
  }
}
