import { formatGame, score, scorecard } from '@games/bowling';
import bowl from 'bowling';
import { variedGames } from './games.js';
import { timeInTurn } from './timing.js';

const GAMES = 100_000;

/** The limit: a finished ten-pin game's total, with nothing checked. */
function bareLoop(pins: readonly number[]): number {
  let total = 0;
  for (let frame = 0, i = 0; frame < 10; frame++) {
    const first = pins[i]!;
    const both = first + pins[i + 1]!;
    total += both >= 10 ? both + pins[i + 2]! : both;
    i += first === 10 ? 1 : 2;
  }
  return total;
}

function race(
  task: string,
  target: number,
  peer: string,
  ours: () => number,
  theirs: () => number,
) {
  if (ours() !== theirs()) throw new Error(`${task}: the totals differ from those of ${peer}.`);
  const [our, their] = timeInTurn([ours, theirs], 0.1).map((seconds) => GAMES / seconds / 1e6) as [
    number,
    number,
  ];
  const round = (figure: number) => Number(figure.toFixed(2));
  return {
    task,
    'M games/s': round(our),
    peer,
    "peer's": round(their),
    ratio: round(our / their),
    target,
  };
}

export function benchBesidePeers(): void {
  const games = variedGames(GAMES);
  const pins = games.map((game) => game.flat());
  const texts = games.map((game) => formatGame(game));
  console.table([
    race(
      'pins → total',
      0.5,
      'bare loop',
      () => pins.reduce((sum, game) => sum + score(game), 0),
      () => pins.reduce((sum, game) => sum + bareLoop(game), 0),
    ),
    race(
      'text → card',
      10,
      'bowling (npm)',
      () => texts.reduce((sum, text) => sum + scorecard(text).total, 0),
      () => texts.reduce((sum, text) => sum + bowl(text.split(' '))[9]!.cumulative, 0),
    ),
  ]);
}
