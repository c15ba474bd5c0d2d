/** Random games from the standard position, through each of the three ways to play them. */
import { apply, isOver, legalActions, playout } from '@games/fish';
import { mutablePosition } from '@games/fish/position';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { medianSeconds } from './clock.js';
import { standardPosition } from './games.js';

const random = xoroshiro128plus(1);
const anyOf = <Item>(items: readonly Item[]) =>
  items[((random.next() >>> 16) * items.length) >> 16]!;

function byApply(games: number): void {
  for (let game = 0; game < games; game++) {
    for (let state = standardPosition; !isOver(state);)
      state = apply(state, anyOf(legalActions(state)));
  }
}

function byPlayAndUndo(games: number): void {
  const position = mutablePosition(standardPosition);
  for (let game = 0; game < games; game++) {
    let played = 0;
    for (; position.turn !== undefined; played++) position.play(anyOf(position.moves()));
    for (; played > 0; played--) position.undo();
  }
}

const rate = (games: number, play: (games: number) => unknown) =>
  Math.round(games / medianSeconds(() => play(games)));

export function benchLoops(): void {
  console.log('Random games a second, from the standard position');
  console.table({
    'isOver, legalActions and apply': rate(2000, byApply),
    'moves, play and undo': rate(30_000, byPlayAndUndo),
    playout: rate(100_000, (games) => playout(standardPosition, { games, seed: 1 })),
  });
}
