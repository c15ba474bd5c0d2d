import { xboard, xref, xstate, xstrategy, xtree } from '@games/fish/course';
import type { Terminal } from '../shell/terminal.js';
import { answerEach } from '../shell/answer-each.js';

const HARNESSES = { xboard, xstate, xtree, xstrategy, xref };

export type HarnessName = keyof typeof HARNESSES;

export function runHarness(name: HarnessName, terminal: Terminal): Promise<void> {
  return answerEach(HARNESSES[name], terminal);
}
