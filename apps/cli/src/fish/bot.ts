import type { RulesName, State } from '@games/fish';
import { chooseAction, type Level } from '@games/fish/ai';
import { answerCall } from '@games/fish/course';
import type { Terminal } from '../shell/terminal.js';
import { answerEach } from './answer-each.js';
import { budgetOf, type BudgetOptions } from './budget.js';

export interface BotOptions extends BudgetOptions {
  readonly rules: RulesName;
  readonly level: Level;
  readonly seed?: number;
}

/** `games fish bot`: a player that speaks the protocol on stdin and stdout. */
export function bot(options: BotOptions, terminal: Terminal): Promise<void> {
  const { rules, level, seed } = options;
  const choose = (state: State) => chooseAction(state, { level, seed, ...budgetOf(options) });
  return answerEach((call) => answerCall(call, choose, { rules }), terminal);
}
