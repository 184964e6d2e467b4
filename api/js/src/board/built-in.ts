// What the build puts in. See scripts/board.ts, and BuiltIn in internal/web.

/** A piece of a sentence: text, a param to write out, or a choice among branches by a param. */
export type Part = string | { param: string; plural?: boolean; branches?: Record<string, Part[]> };

/** The part of one language's catalog that boards use, by key. */
export interface Words {
  language: string;
  messages: Record<string, Part[]>;
}

declare const BUILT_IN: { cards: Record<string, string>; english: Words };
declare const LANGUAGES: Record<string, () => Promise<{ default: Words }>>;
declare const FILES: Record<'board.css' | 'game.css' | 'ostrich.svg', string>;

/** Each card's face as SVG, by its code. */
export const faces = BUILT_IN.cards;
export const english = BUILT_IN.english;
/** For each other language, the function that imports its file. */
export const loaders = LANGUAGES;
export const files = FILES;
