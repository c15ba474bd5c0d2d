import { deployFleet, type Fleet, type Rules } from '@games/battleship';
import { chooseSalvo, hideFleet, learnHabits, type Habits, type Level } from '@games/battleship/ai';
import { answerCall, type ProtocolPlayer } from '@games/battleship/protocol';
import { budgetOf, type BudgetOptions } from '../arena/budget.js';
import { answerEach } from '../shell/answer-each.js';
import { isInputError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { seedFor } from './arena.js';

export interface BotOptions extends BudgetOptions {
  readonly level: Level;
  readonly learn?: boolean;
}

/** `learnHabits` reads no more than these. */
const REMEMBERED_FLEETS = 20;

/** A fleet is shown without its rules, and those may change from game to game. */
function suits(rules: Rules, fleet: Fleet): boolean {
  try {
    deployFleet(rules, fleet);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** `games battleship bot`: a player that speaks the protocol on stdin and stdout. */
export function bot(options: BotOptions, terminal: Terminal): Promise<void> {
  const { level } = options;
  let gameSeed: number | undefined;
  const seedOf = (use: string | number) =>
    gameSeed === undefined ? undefined : seedFor(gameSeed, use);
  let fleets: readonly Fleet[] = [];
  let learnt: { readonly key: string; readonly habits: Habits | undefined } | undefined;
  function habitsFor(rules: Rules): Habits | undefined {
    if (!options.learn) return undefined;
    const key = JSON.stringify(rules);
    if (learnt?.key !== key) {
      const suited = fleets.filter((fleet) => suits(rules, fleet));
      learnt = { key, habits: suited.length > 0 ? learnHabits(rules, suited) : undefined };
    }
    return learnt.habits;
  }
  const player: ProtocolPlayer = {
    start(_, seed) {
      gameSeed = seed;
    },
    place: (rules) => hideFleet(rules, { level, seed: seedOf('fleet') }),
    fire: (view, count) =>
      chooseSalvo(view, count, {
        level,
        seed: seedOf(view.shots.length),
        habits: habitsFor(view.rules),
        ...budgetOf(options),
      }),
    reveal(fleet) {
      fleets = [...fleets, fleet].slice(-REMEMBERED_FLEETS);
      learnt = undefined;
    },
  };
  return answerEach((call) => answerCall(call, player), terminal);
}
