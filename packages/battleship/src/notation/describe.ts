/* A game in sentences. Anyone may hear them, and they read well with "You" for a name. */
import { describeForfeit, unexpected } from '@games/core';
import { BattleshipError } from '../errors.js';
import { checkName, rulesOf, type PresetName, type Rules } from '../game/rules.js';
import { checkShots, type Shot } from '../game/shot.js';
import { isPair, type Pair } from '../game/state.js';
import { spectatorView, type StateOrView } from '../game/view.js';
import { formatShots } from './notation.js';

const TURNS: Record<Rules['turn'], string> = {
  single: 'One shot a turn.',
  again: 'A hit earns another shot.',
  salvo: 'One shot a turn for each of your ships afloat.',
};

const ANSWERS: Record<Rules['announce'], string> = {
  hit: 'Sinkings are not announced.',
  sunk: 'Sinkings are announced.',
  'name-sunk': 'A ship is named when it sinks.',
  'name-hit': 'A ship is named on every hit.',
};

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A rule set in a few plain sentences. */
export function describeRules(rules: Rules | PresetName): string {
  const { width, height, fleet, touching, turn, announce } = rulesOf(rules);
  const ships = `${counted(fleet.length, 'ship')} on ${width} × ${height}`;
  return `${ships}, ${touching ? 'free to touch' : 'never touching'}. ${TURNS[turn]} ${ANSWERS[announce]}`;
}

/**
 * The action that led to this state or view, with the name of the player who took it.
 *
 * @example describeAction(state, 'Ann'); // 'Ann: B1 sunk destroyer.'
 */
export function describeAction(game: StateOrView, actor: string): string {
  const { forfeit } = spectatorView(game);
  checkName(actor, 'actor');
  if (forfeit) return `${actor} ${describeForfeit(forfeit.reason)}.`;
  const last = game.events.at(-1);
  if (!last) return `${actor}: placing ships.`;
  if (last.type === 'ready') return `${actor}: ready.`;
  const shots = formatShots(game.events.filter((event) => event.type === 'shot'));
  return `${actor}: ${shots}.${last.type === 'won' ? ' The whole fleet is sunk.' : ''}`;
}

/**
 * A turn from `latestFire`: one shot in full, or several in brief, since a board shows where they fell.
 *
 * @example describeFire(shots, 'Ann'); // 'Ann hit 2 of 5 and sank the cruiser.'
 */
export function describeFire(shots: readonly Shot[], actor: string): string {
  checkShots(shots);
  return `${checkName(actor, 'actor')} ${fireWords(shots)}.`;
}

function fireWords(shots: readonly Shot[]): string {
  const [first, second] = shots;
  if (!first) return 'fired no shot';
  const hits = shots.filter(({ result }) => result !== 'miss');
  const sunk = hits.filter(({ result }) => result === 'sunk');
  const wrecks = sunk.flatMap(({ ship }) => (ship ? [`the ${ship}`] : []));
  const unnamed = sunk.length - wrecks.length;
  if (unnamed > 0) wrecks.push(unnamed === 1 ? 'a ship' : `${unnamed} ships`);
  const sank = `sank ${new Intl.ListFormat('en-GB').format(wrecks)}`;
  if (second) {
    if (hits.length === 0) return `missed ${shots.length > 2 ? `all ${shots.length}` : 'both'}`;
    return `hit ${hits.length} of ${shots.length}${sunk.length > 0 ? ` and ${sank}` : ''}`;
  }
  const hit = first.ship ? `hit the ${first.ship}` : 'hit';
  return `${{ miss: 'missed', hit, sunk: sank }[first.result]} at ${first.at}`;
}

/**
 * How a game stands, for a heading or a list of games, so without a full stop.
 *
 * @example describeStatus(state, ['Ann', 'Bo']); // 'Placing ships', 'Shot 12', 'Ann won in 43 shots'
 */
export function describeStatus(game: StateOrView, names: Pair<string>): string {
  const { phase, turn, shots, forfeit } = spectatorView(game);
  if (!isPair(names)) throw unexpected(BattleshipError, 'names', 'a list of two names', names);
  for (const player of [0, 1]) checkName(names[player], `names[${player}]`);
  const fired = shots[turn].length;
  if (phase !== 'over') return phase === 'placing' ? 'Placing ships' : `Shot ${fired + 1}`;
  if (!forfeit) return `${names[turn]} won in ${counted(fired, 'shot')}`;
  return `${names[turn]} won: ${names[forfeit.player]} ${describeForfeit(forfeit.reason)}`;
}
