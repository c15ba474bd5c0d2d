import {
  createBoard,
  placeShip,
  randomFleet,
  type Board,
  type Fleet,
  type PlayerView,
  type Rules,
} from '@games/battleship';
import { useState } from 'react';
import type { BattleTable } from './table.js';

/** A fleet to start from, if the rules leave room to shuffle one. */
function dealt(rules: Rules): Fleet | undefined {
  try {
    return randomFleet(rules);
  } catch {
    return undefined;
  }
}

/**
 * A player's fleet while it is arranged. A change shows at once, as a draft, and the view takes
 * over when the last change has been made or refused. An empty board starts with a shuffled draft.
 */
export function useArrangement(
  { rules, player, own }: PlayerView,
  dispatch: BattleTable['dispatch'],
) {
  const [opening] = useState(() => (own.fleet.length === 0 ? dealt(rules) : undefined));
  const [draft, setDraft] = useState<Fleet>();
  const [isSent, setSent] = useState(false);
  const unsent = own.fleet.length === 0 ? opening : undefined;
  const fleet: Fleet = (draft ?? unsent ?? own.fleet).map(({ at, length, direction }) => ({
    at,
    length,
    direction,
  }));

  async function arrange(next: Fleet) {
    setDraft(next);
    await dispatch({ type: 'place', player, fleet: next });
    setDraft((latest) => (latest === next ? undefined : latest));
  }

  async function declareReady() {
    setSent(true);
    // What is on the screen is what goes to sea.
    const placing = (draft ?? unsent) ? [{ type: 'place', player, fleet } as const] : [];
    if (!(await dispatch(...placing, { type: 'ready', player }))) setSent(false);
  }

  return { fleet, board: boardWith(rules, fleet), arrange, declareReady, isSent };
}

function boardWith(rules: Rules, fleet: Fleet): Board {
  return fleet.reduce(
    (board, ship, index) => placeShip(board, { ...ship, name: rules.fleet[index]!.name }),
    createBoard({ width: rules.width, height: rules.height, touching: rules.touching }),
  );
}
