import { UsageError } from '../shell/errors.js';
import type { Style, Terminal } from '../shell/terminal.js';
import type { ArenaGame, Terms } from './arena-game.js';
import { parseEntrant } from './entrant.js';
import { checkTable } from './inspection.js';
import { Pairing } from './pairing.js';
import { COUNT_HEADINGS, countCells, drawRemovals, drawRows, signed, totalsOf } from './report.js';
import { Run, type RunOptions, type Watcher } from './run.js';
import { ERROR_RATE, Sprt } from './sprt.js';
import { eloOf, scoreOf } from './tally.js';

export interface MatchOptions extends RunOptions {
  readonly sprt?: readonly [number, number];
}

const USUAL_GAMES = 24;
const MOST_SPRT_GAMES = 100_000;

/** `games … match`: all the players meet in every game, and each board is played from every seat. */
export async function match(
  game: ArenaGame,
  terms: Terms,
  words: readonly string[],
  options: MatchOptions,
  terminal: Terminal,
): Promise<void> {
  const entrants = words.map((word) => parseEntrant(word, game.builtIns));
  const { min, max } = game.host.seats;
  if (entrants.length < min || entrants.length > max) {
    const advice = entrants.length > max ? ' A tournament takes any number.' : '';
    const range = min === max ? min : `${min} to ${max}`;
    throw new UsageError(`A match is for ${range} players, not ${entrants.length}.${advice}`);
  }
  if (options.sprt && entrants.length > 2) throw new UsageError('--sprt compares two players.');
  checkTable(game, terms, entrants.length, options.seed);

  const sprt = options.sprt && new Sprt(...options.sprt);
  const { games = sprt ? MOST_SPRT_GAMES : USUAL_GAMES } = options;
  const settings = { kind: 'match', players: entrants, games, sprt: options.sprt };
  const run = new Run({ game, terms, settings, most: games }, options, terminal);
  const pairing = new Pairing(entrants, games, 1, run.seed);
  let onBoard = 0;
  const watch: Watcher = ({ counted, tallies }, [own, ...others]) => {
    onBoard += scoreOf(own!, others);
    if (counted % 2 === 0) {
      sprt?.add(onBoard);
      if (sprt?.verdict) run.stop();
      onBoard = 0;
    }
    const { wins, draws, losses } = tallies[0]!;
    const test = sprt ? `LLR ${sprt.llr.toFixed(2)}, ` : '';
    return `${test}${wins} won, ${draws} drawn, ${losses} lost by ${entrants[0]!.name}`;
  };
  await run.play([pairing], watch, sprt !== undefined);

  const players = pairing.tallies.map((tally, i) => ({
    ...totalsOf(entrants[i]!.name, tally, game),
    ...eloOf(tally),
    slowestMs: Math.round(tally.slowestMs),
  }));
  const verdict = sprt ? drawVerdict(sprt, entrants[0]!.name) : [];
  run.report({ players, sprt }, [...drawMatch(pairing, game, terminal.out), ...verdict]);
}

function drawMatch({ entrants, tallies }: Pairing, game: ArenaGame, style: Style): string[] {
  const figure = (elo: number | null, infinite: string) => (elo === null ? infinite : signed(elo));
  const rows = tallies.map((tally, i) => {
    const { elo, eloLow, eloHigh } = eloOf(tally);
    const cells = [
      ...countCells(tally),
      figure(elo, tally.score > 0 ? '+∞' : '-∞'),
      `${figure(eloLow, '-∞')} to ${figure(eloHigh, '+∞')}`,
      tally.meanPoints.toFixed(1),
      `${Math.round(tally.slowestMs)} ms`,
    ];
    return { name: entrants[i]!.name, tally, cells };
  });
  const headings = [...COUNT_HEADINGS, 'Elo', '95% interval', game.points.title, 'Slowest'];
  return [...drawRows(headings, rows, style), ...drawRemovals(rows)];
}

function drawVerdict({ elo0, elo1, llr, bounds, verdict }: Sprt, name: string): string[] {
  const [h0, h1] = [signed(elo0), signed(elo1)];
  const range = bounds.map((bound) => bound.toFixed(2)).join(', ');
  const sentences = {
    H0: `H0 is accepted: the lead of ${name} is ${h0} Elo rather than ${h1}.`,
    H1: `H1 is accepted: the lead of ${name} is ${h1} Elo rather than ${h0}.`,
  };
  return [
    `SPRT of ${h0} against ${h1} Elo, with error rates of ${100 * ERROR_RATE}%: LLR ${llr.toFixed(2)} (${range})`,
    verdict ? sentences[verdict] : 'The test is not decided yet.',
  ];
}
