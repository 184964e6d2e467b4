// Compiled, and never run: what the package's types allow, and what they do not.

import { connect, type FreecellGame, type Game, type LiveGame, ProblemError } from 'puzzled';

const puzzled = await connect({ baseUrl: 'http://127.0.0.1:8080', fetch });

const freecell = await puzzled.start({ kind: 'freecell', deal: 617 });
freecell.state satisfies FreecellGame;
freecell satisfies LiveGame;
// @ts-expect-error: FreeCell has no lights.
freecell.state.board.lights;
// @ts-expect-error: Lights Out has no deal.
await puzzled.start({ kind: 'lights-out', deal: 617 });

for (const { setup } of puzzled.puzzles.flatMap(({ presets }) => presets ?? [])) (await puzzled.start(setup)).state satisfies Game;

const { state } = await puzzled.open(freecell.id);
// @ts-expect-error: a game that is opened may be of any kind.
state.board.columns;
if (state.kind === 'hop-over') state.board.squares satisfies string[];

await freecell.synced().catch((error: unknown) => error instanceof ProblemError && (error.code satisfies string));
