// An app under Vite and React, with no setting made for the package.

import { connect } from 'puzzled';
import { StrictMode, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

const puzzled = await connect({ baseUrl: location.hash.slice(1) });
const game = await puzzled.start({ kind: 'freecell', deal: 617 });

function App() {
  const { board, moveCount } = useSyncExternalStore(game.subscribe, () => game.state);
  const pending = useSyncExternalStore(puzzled.subscribe, () => puzzled.pending);
  const playHint = () => game.hint().then(({ move }) => move && game.play(move));
  return (
    <button id={game.id} onClick={playHint}>
      {board.columns.length} columns, {moveCount} played, {pending} pending
    </button>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
