/** Prints games of the bot against itself, for `fit.ts` to learn from. */
import { parseArgs } from 'node:util';
import { jumpedRandom } from '@games/core';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { analyze, forecast, isDecided } from '../src/ai/index.js';
import { apply, createGame, legalActions } from '../src/index.js';
import type { GameRecord, Turn } from './record.js';

/** A search judges mostly positions that good play avoids, so some actions are random. */
const RANDOM_PLACEMENTS = 0.15;
const RANDOM_MOVES = 0.1;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    players: { type: 'string', default: '2' },
    work: { type: 'string', default: '1500' },
    seed: { type: 'string', default: '1000000' },
  },
});

function playGame(seed: number, players: number, work: number): GameRecord {
  const rules = seed % 8 === 0 ? 'course' : 'boxed';
  const generator = jumpedRandom(-seed);
  const turns: Turn[] = [];
  let state = createGame({ rules, players, seed });
  while (state.phase !== 'over' && !isDecided(state)) {
    const best = analyze(state, { work, alternatives: 1 });
    const chance = state.phase === 'placing' ? RANDOM_PLACEMENTS : RANDOM_MOVES;
    const isRandom = uniformFloat64(generator) < (2 * chance) / players;
    const actions = isRandom ? legalActions(state) : [best.action];
    const action = actions[uniformInt(generator, 0, actions.length - 1)]!;
    turns.push({ action, value: best.value, isRandom });
    state = apply(state, action);
  }
  return { rules, players, seed, turns, finalScores: forecast(state) };
}

for (let game = 0; game < Number(values.games); game++) {
  const record = playGame(Number(values.seed) + game, Number(values.players), Number(values.work));
  console.log(JSON.stringify(record));
}
