import { presets } from '@games/battleship';
import { parseSave } from '@games/battleship/save';
import { expect, test } from 'vitest';
import { ownBot } from '../../test/programs.js';
import { battleshipArena } from '../battleship/arena.js';
import { fishArena } from '../fish/arena.js';
import { parseEntrant } from './entrant.js';
import { playLeg } from './leg.js';

async function play(game, words, terms, from, to) {
  const entrants = words.map((word) => parseEntrant(word, game.builtIns));
  const all = { time: 100, work: 100, grace: 60_000, ...terms };
  const events = [];
  const leg = { terms: all, entrants, seed: 4, from, to, lessons: [], keeps: true };
  await playLeg(game, leg, (event) => events.push(event));
  return events;
}

test('seats rotate, and a game is the same whichever leg it is played in', async () => {
  const words = ['beginner', 'easy', 'course:1'];
  const terms = { rules: 'course', board: { rows: 6, columns: 3 } };
  const whole = await play(fishArena, words, terms, 0, 5);
  const seats = whole.map(({ results }) => results.map(({ seat }) => seat).join(''));
  expect(seats).toEqual(['012', '201', '120', '012', '201']);
  const [alone] = await play(fishArena, words, terms, 4, 5);
  expect(JSON.parse(alone.save).actions).toEqual(JSON.parse(whole[4].save).actions);
});

test('a Battleship program runs once for a leg, and its lessons are its opponent’s fleets', async () => {
  const rules = { ...presets.classic, width: 4, height: 4, fleet: [{ name: 'sloop', length: 2 }] };
  const words = [ownBot('battleship bot --level hunter'), 'random'];
  const events = await play(battleshipArena, words, { rules }, 0, 2);
  expect(events.map(({ index, isRunning }) => index ?? isRunning)).toEqual([true, 0, false, 1]);
  for (const { results, save } of [events[1], events[3]]) {
    const placed = parseSave(save).actions.find(
      ({ type, player }) => type === 'place' && player === results[1].seat,
    );
    expect(results.map(({ lesson }) => lesson)).toEqual([placed.fleet, undefined]);
  }
});
