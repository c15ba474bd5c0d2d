/*
 * Every level against the one below, on the same fleets, under every combination of the rules:
 *
 *   pnpm bench:ladder [GAMES] [BOARD…]
 *
 * Salvos are quicker, so they get three times the games.
 * It fails if a level is worse than the one below by more than three standard errors. The turn
 * `again` is left out, since it takes the very shots that `single` does.
 */
import { announceRules, presets, randomFleet, type Rules } from '@games/battleship';
import { levels } from '@games/battleship/ai';
import { formatMean, meanOf, savings, shipsOf, shotsAt } from './shots.js';

const { classic, seaBattle } = presets;
const boards: Record<string, Rules> = {
  classic,
  seaBattle,
  small: { ...classic, width: 7, height: 6, fleet: shipsOf([3, 2, 2, 1]) },
  crowded: { ...classic, fleet: shipsOf([5, 4, 4, 3, 3, 3, 2, 2]) },
  large: { ...classic, width: 16, height: 12, fleet: shipsOf([6, 5, 4, 3, 3, 2, 2]) },
};

const [games = '100', ...chosen] = process.argv.slice(2);
console.log(''.padEnd(36) + levels.map((level) => level.padStart(12)).join(''));
for (const name of chosen.length > 0 ? chosen : Object.keys(boards)) {
  for (const touching of [true, false]) {
    const board = { ...boards[name]!, touching };
    for (const turn of ['single', 'salvo'] as const) {
      const length = Number(games) * (turn === 'salvo' ? 3 : 1);
      const fleets = Array.from({ length }, (_, seed) => randomFleet(board, { seed: 7e6 + seed }));
      for (const announce of announceRules) {
        const shots = levels.map((level) =>
          shotsAt({ ...board, turn, announce }, fleets, { level }),
        );
        const gains = shots.slice(1).map((own, below) => meanOf(savings(shots[below]!, own)));
        const least = Math.min(...gains.map(({ mean, error }) => mean / error));
        if (least < -3) process.exitCode = 1;
        const title = `${name} ${touching ? 'touching' : 'apart'} ${turn} ${announce}`;
        console.log(
          `${title.padEnd(36)}${shots.map(formatMean).join('')}   least gain ${least.toFixed(1)} errors`,
        );
      }
    }
  }
}
