// `puzzled/board`: importing it defines the two elements.

import type { Setup } from '../lite.js';
import { type BoardEvents, type BoardGame, PuzzledBoard } from './board.js';
import { PuzzledGame } from './game.js';

export { type BoardEvents, type BoardGame, PuzzledBoard, PuzzledGame };

for (const [name, element] of Object.entries({ 'puzzled-board': PuzzledBoard, 'puzzled-game': PuzzledGame })) {
  if (!globalThis.customElements?.get(name)) globalThis.customElements?.define(name, element);
}

/** What React 19 takes for an element: its properties, a listener for each event, and the usual attributes. */
type Props<T, Own> = Partial<Own> & { [Name in keyof BoardEvents as `on${Name}`]?: (event: BoardEvents[Name]) => void } & {
  ref?: { current: T | null } | ((element: T | null) => void);
  key?: string | number;
  style?: object;
  hidden?: boolean;
} & Partial<Record<'id' | 'className' | 'lang', string>>;

declare global {
  interface HTMLElementTagNameMap {
    'puzzled-board': PuzzledBoard;
    'puzzled-game': PuzzledGame;
  }

  interface GlobalEventHandlersEventMap extends BoardEvents {}

  namespace React.JSX {
    interface IntrinsicElements {
      'puzzled-board': Props<PuzzledBoard, Pick<PuzzledBoard, 'game' | 'replay' | 'step' | 'hint' | 'readOnly'>>;
      'puzzled-game': Props<PuzzledGame, Pick<PuzzledGame, 'server' | 'connection'> & { setup: Setup | string }>;
    }
  }
}
