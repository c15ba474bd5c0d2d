import { formatCell, randomFleet } from '@games/battleship';
import { legalActions } from '@games/fish';

const cellAt = (index) => formatCell({ x: index % 10, y: Math.floor(index / 10) });

/** For each game, a legal action of a seat that is to act, from its view. */
export const firstLegal = {
  bowling: (_, player) => ({ type: 'bowl', player, result: 4 }),
  fish: (view) => legalActions(view)[0],
  battleship({ rules, phase, own, shots }, player) {
    if (phase === 'firing') return { type: 'fire', player, at: cellAt(shots.length) };
    if (own.fleet.length > 0) return { type: 'ready', player };
    return { type: 'place', player, fleet: randomFleet(rules, { seed: player }) };
  },
};

/** Plays one action of whoever is to act, and gives it with its seat. */
export async function playOne(at, { id, tokens }) {
  const { game, toAct } = await at(0).get(id);
  const [seat] = toAct;
  if (seat === undefined) return undefined;
  const action = firstLegal[game]((await at(seat).get(id, tokens[seat])).view, seat);
  const { error } = await at(seat).send(id, tokens[seat], 'actions', { action });
  if (error) throw new Error(error.message);
  return { seat, action };
}
