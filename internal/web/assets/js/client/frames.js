// Working out what to draw from previews and effects, with no rule.

/** @import { FreecellBoard, FreecellEffect, FreecellMove, Game, HopOverBoard, HopOverEffect, HopOverMove } from '../../../schema.js' */
/** @import { LightsOutBoard, LightsOutEffect, LightsOutMove, Move, Previews, Status } from '../../../schema.js' */

/**
 * @typedef {Game['effects'][number]} Effect Of any kind.
 * @typedef {Previews['previews'][number]} Preview Of any kind.
 */

/**
 * A board to draw, and the effects that led to it. A Game is one.
 *
 * @template Kind, Board, KindEffect, KindMove
 * @typedef {object} FrameOf
 * @property {Kind} kind
 * @property {Board} board
 * @property {KindEffect[]} effects
 * @property {Status} status
 * @property {KindMove[]} [legalMoves] Left out of a board that has not come from the server.
 */

/**
 * @typedef {FrameOf<'freecell', Omit<FreecellBoard, 'runs'>, FreecellEffect, FreecellMove>} FreecellFrame
 * @typedef {FrameOf<'lights-out', Omit<LightsOutBoard, 'litCount'>, LightsOutEffect, LightsOutMove>} LightsOutFrame
 * @typedef {FrameOf<'hop-over', HopOverBoard, HopOverEffect, HopOverMove>} HopOverFrame
 * @typedef {FreecellFrame | LightsOutFrame | HopOverFrame} Frame
 */

/**
 * The frame that follows another, which stays as it is.
 *
 * @param {Frame} frame
 * @param {Effect[]} all
 * @returns {Frame}
 */
export function advance({ kind, board }, all) {
  const status = 'playing'; // until the server says otherwise
  switch (kind) {
    case 'freecell': {
      const effects = all.filter((effect) => 'cards' in effect);
      return { kind, board: effects.reduce(moveCards, board), effects, status };
    }
    case 'lights-out': {
      const effects = all.filter((effect) => 'toggled' in effect);
      return { kind, board: effects.reduce(switchLights, board), effects, status };
    }
    case 'hop-over': {
      const effects = all.flatMap((effect) => ('cards' in effect || 'toggled' in effect ? [] : [effect]));
      return { kind, board: effects.reduce(moveBird, board), effects, status };
    }
  }
}

/**
 * The first preview that a move fits. A move may leave members out, as a tap does.
 *
 * @param {Move} move
 * @param {Preview[]} previews
 * @param {Game} game
 */
export function previewOf(move, previews, game) {
  const given = Object.entries(move).filter(([, value]) => value !== undefined);
  return previews.find((preview) => {
    const members = new Map(Object.entries(preview.move));
    return given.every(([name, value]) => members.get(name) === value) && (move.to || !onlySwapsPiles(game, preview));
  });
}

/**
 * A tap never means a move from cell to cell, or of a whole column to an empty one.
 *
 * @param {Game} game
 * @param {Preview} preview
 */
function onlySwapsPiles(game, { effects: [first] }) {
  if (game.kind !== 'freecell' || !first || !('cards' in first)) return false;
  const { cards, from, to } = first;
  const piles = pilesOf(game.board)[from.pile];
  return from.pile === to.pile && piles[from.index]?.length === cards.length && piles[to.index]?.length === 0;
}

/** @param {FreecellFrame['board']} board */
export function pilesOf({ columns, cells, foundations }) {
  return { column: columns, cell: cells, foundation: foundations };
}

/** @type {(board: FreecellFrame['board'], effect: FreecellEffect) => FreecellFrame['board']} */
function moveCards(before, { cards, from, to }) {
  const board = structuredClone(before);
  pilesOf(board)[from.pile][from.index]?.splice(-cards.length);
  pilesOf(board)[to.pile][to.index]?.push(...cards);
  return board;
}

/** @type {(board: LightsOutFrame['board'], effect: LightsOutEffect) => LightsOutFrame['board']} */
function switchLights({ rows, cols, lights, levels }, effect) {
  for (const [i, light] of effect.toggled.entries()) {
    const level = effect.levels?.[i]?.to;
    lights = withCell(lights, light, level === undefined ? !lights[light.row]?.[light.col] : level > 0);
    if (levels && level !== undefined) levels = withCell(levels, light, level);
  }
  return { rows, cols, lights, levels };
}

/**
 * The other rows are shared, which keeps a long replay small.
 *
 * @template Cell
 * @param {Cell[][]} grid
 * @param {LightsOutMove} place
 * @param {Cell} cell
 */
function withCell(grid, { row, col }, cell) {
  return grid.map((cells, index) => (index === row ? cells.with(col, cell) : cells));
}

/** @type {(board: HopOverBoard, effect: HopOverEffect) => HopOverBoard} */
function moveBird({ squares }, { from, to }) {
  return { squares: squares.with(to, squares[from] ?? 'empty').with(from, 'empty') };
}
