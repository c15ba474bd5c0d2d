import type { RulesName, State } from '@games/fish';
import { chooseAction, type Level } from '@games/fish/ai';
import { answerCall } from '@games/fish/course';
import type { Terminal } from '../shell/terminal.js';
import { answerEach } from '../shell/answer-each.js';
import { budgetOf, type BudgetOptions } from '../arena/budget.js';

export interface BotOptions extends BudgetOptions {
  readonly rules: RulesName;
  readonly level: Level;
  readonly seed?: number;
}

/** `games fish bot`: a player that speaks the protocol on stdin and stdout. */
export function bot(options: BotOptions, terminal: Terminal): Promise<void> {
  const { rules, level, seed } = options;
  return answerEach((call) => {
    // Reading and checking a large State takes milliseconds, which are part of the move's time.
    const called = performance.now();
    const choose = (state: State) => {
      const spent = Math.ceil(performance.now() - called);
      const time = options.time === undefined ? undefined : Math.max(1, options.time - spent);
      return chooseAction(state, { level, seed, ...budgetOf({ ...options, time }) });
    };
    return answerCall(call, choose, { rules });
  }, terminal);
}
