import { BattleshipError, quote } from '../errors.js';
import { checkState, type State } from '../game/game.js';
import { formatShots } from './notation.js';
import { checkRules, isName, NAME_RULE, type Rules } from '../game/rules.js';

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

/** A rule set in a few plain sentences. */
export function describeRules(rules: Rules): string {
  checkRules(rules);
  const { width, height, fleet, touching, turn, announce } = rules;
  const ships = `${fleet.length} ${fleet.length === 1 ? 'ship' : 'ships'} on ${width} × ${height}`;
  return `${ships}, ${touching ? 'free to touch' : 'never touching'}. ${TURNS[turn]} ${ANSWERS[announce]}`;
}

/**
 * The action that led to this state, in words that both players may hear.
 *
 * @example describeAction(state, 'Ann'); // 'Ann: B1 sunk destroyer.'
 */
export function describeAction(state: State, actor: string): string {
  checkState(state);
  if (!isName(actor)) {
    const message = `A player's name must be ${NAME_RULE}, not ${quote(actor)}.`;
    throw new BattleshipError('invalid-argument', message);
  }
  const last = state.events.at(-1);
  if (!last) return `${actor}: placing ships.`;
  if (last.type === 'ready') return `${actor}: ready.`;
  const shots = formatShots(state.events.filter((event) => event.type === 'shot'));
  return `${actor}: ${shots}.${last.type === 'won' ? ' The whole fleet is sunk.' : ''}`;
}
