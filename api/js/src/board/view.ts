// What the board of each kind of puzzle must do, and what it is given.

import type { Kind, Move, State } from '../lite.js';
import { make } from './dom.js';
import type { Taps } from './taps.js';
import type { Params } from './words.js';

/** A board to draw, and the effects that led to it. */
export interface Frame<K extends Kind = Kind> extends Pick<State<K>, 'kind' | 'board' | 'effects' | 'status'> {
  /** Left out until the server has confirmed the board. */
  legalMoves?: State<K>['legalMoves'];
}

export interface Host {
  readonly taps: Taps;
  /** Makes a move. The element that was pressed for it is marked while the move waits to be drawn. */
  play(move: Move, pressed?: HTMLElement): void;
  /** Whether changes wait for the server to judge them. */
  isAhead(): boolean;
  word(key: string, params?: Params): string;
}

export interface View<K extends Kind = Kind> {
  readonly element: HTMLElement;
  /** Draws a frame at once, with its labels. The style sheet animates the way there. */
  show(frame: Frame<K>): void;
  /** Marks a move, with the class `hinted`. */
  point(move: Move): void;
  /** A sentence for the last move of a frame, which followed the board `before`. */
  narrate(frame: Frame<K>, before: Frame<K>): string;
  /** No move waits any longer. */
  settle?(): void;
}

/** A part of a board that makes one move: a light, or a square. `twice` says whether two quick taps on it may be meant. */
export function moveButton(name: string, move: Move, host: Host, twice = () => false): HTMLElement {
  const element = make('button', { class: name, part: name, tabindex: '-1' });
  element.addEventListener('click', () => host.taps.accept(twice()) && host.play(move, element));
  return element;
}

export function pointAt(element: HTMLElement | undefined): void {
  element?.classList.add('hinted');
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
