import { apply, createGame, formatGame, legalBalls, scoreboard, type Action } from '@games/bowling';
import { createLeague, formatGames, readGames } from '@games/bowling/league';
import { createSave, formatSave, parseSave } from '@games/bowling/save';
import { renderSheet } from '@games/bowling/svg';
import { namePins, seasonOf, variedGames } from './games.js';
import { timeInTurn } from './timing.js';

type Jobs = Record<string, () => unknown>;

function matchJobs(bowlers: number): Jobs {
  const games = variedGames(bowlers);
  const seats = games.map((_, i) => ({ name: `Bowler ${i + 1}` }));
  const actions = Array.from({ length: 10 }, (_, frame) =>
    games.flatMap((game, player) =>
      game[frame]!.map((result): Action => ({ type: 'bowl', player, result })),
    ),
  ).flat();
  const late = actions.slice(0, -1).reduce(apply, createGame({ seats }));
  const save = createSave({ setup: { seats }, actions });
  const text = formatSave(save);
  return {
    apply: () => apply(late, actions.at(-1)!),
    legalBalls: () => legalBalls(late),
    scoreboard: () => scoreboard(late),
    formatSave: () => formatSave(save),
    parseSave: () => parseSave(text),
    renderSheet: () => renderSheet(late),
  };
}

function seasonJobs(count: number): Jobs {
  const games = variedGames(count);
  const file = new TextEncoder().encode(seasonOf(games));
  const list = games.map((game) => game.flat().join()).join('\n');
  const leaves = games.map((game) => formatGame(namePins(game))).join('\n');
  const entries = readGames(file);
  return {
    'readGames, a column a ball': () => readGames(file),
    'readGames, pin counts': () => readGames(list),
    'readGames, every leave named': () => readGames(leaves),
    formatGame: () => games.map((game) => formatGame(game)),
    formatGames: () => formatGames(entries),
    'league table': () => {
      const league = createLeague();
      for (const entry of entries) league.add(entry);
      return league.table();
    },
  };
}

function showGrowth(unit: string, sizes: readonly number[], jobsFor: (size: number) => Jobs): void {
  const rows: Record<string, Record<string, number>> = {};
  for (const size of sizes) {
    const jobs = jobsFor(size);
    const seconds = timeInTurn(Object.values(jobs), 0.02);
    Object.keys(jobs).forEach((name, i) => {
      (rows[name] ??= {})[`${size} ${unit}, ms`] = Number((seconds[i]! * 1000).toPrecision(2));
    });
  }
  console.table(rows);
}

export function benchFeatures(): void {
  showGrowth('bowlers', [1, 6, 60], matchJobs);
  showGrowth('games', [100, 2000, 20_000], seasonJobs);
}
