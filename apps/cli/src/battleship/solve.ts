import { formatShots, limits, parseShots, type Shot } from '@games/battleship';
import { renderBoard } from '@games/battleship/svg';
import { withDialogue, type Dialogue } from '../shell/dialogue.js';
import { InputError, Interrupted, UsageError } from '../shell/errors.js';
import { readText } from '../shell/input.js';
import { writeText } from '../shell/output.js';
import { plain } from '../shell/plain.js';
import type { Terminal } from '../shell/terminal.js';
import { advise, describeAdvice, drawAdvice, type Advice, type AdviceOptions } from './advice.js';
import { rulesOf, type RuleOptions } from './rule-options.js';

export interface SolveOptions extends RuleOptions, AdviceOptions {
  readonly ask?: boolean;
  readonly svg?: string;
  readonly json?: boolean;
}

const HELP = [
  'Type what happened: "E5 miss", "A1 hit", "B1 sunk destroyer", or just the answer',
  'for the advised cell. Also: undo, fix CELL ANSWER, salvo COUNT, quit.',
];

/** The shots after a line that reports new ones, or corrects an old one. */
function amended({ view: { rules, shots }, aim }: Advice, line: string): readonly Shot[] {
  const correction = /^fix\s(.*)/i.exec(line)?.[1];
  if (correction !== undefined) {
    return parseShots(correction, rules).reduce((fixed, shot) => {
      const index = fixed.findIndex(({ at }) => at === shot.at);
      if (index < 0) throw new InputError(`There is no shot at ${shot.at} to fix.`);
      return fixed.with(index, shot);
    }, shots);
  }
  const answerOnly = aim.length === 1 && /^(m|h|s|miss|hit|sunk)\b/i.test(line);
  if (!answerOnly && !/^[a-z]\d/i.test(line)) {
    throw new InputError('Type a cell and its answer, such as E5 miss.');
  }
  return parseShots(`${formatShots(shots)} ${answerOnly ? aim[0]! : ''} ${line}`, rules);
}

/** Takes shots one by one, until the fleet is sunk or the person stops. */
async function assist(
  history: Advice[],
  options: SolveOptions,
  dialogue: Dialogue,
  report: (advice: Advice) => void,
) {
  const { screen } = dialogue;
  let { salvo } = options;
  for (;;) {
    const advice = history.at(-1)!;
    const { view } = advice;
    screen.show([...drawAdvice(advice, screen), ...HELP.map(screen.colors.dim)]);
    report(advice);
    if (advice.aim.length === 0) return;
    await dialogue.ask(`Shot ${view.shots.length + 1}:`, (line) => {
      const count = /^salvo\s+([1-9]\d*)$/i.exec(line)?.[1];
      if (count !== undefined) {
        salvo = Number(count);
        history[history.length - 1] = advise(view, { ...options, salvo });
      } else if (!/^(u|undo)$/i.test(line)) {
        history.push(advise({ ...view, shots: amended(advice, line) }, { ...options, salvo }));
      } else if (view.shots.length === 0) {
        throw new InputError('There is nothing to undo.');
      } else {
        history.pop();
        const shots = history.pop()?.view.shots ?? view.shots.slice(0, -1);
        history.push(advise({ ...view, shots }, { ...options, salvo }));
      }
    });
  }
}

/** `games battleship solve`: advice on the shots given, or on each as it is typed. */
export async function solve(
  words: readonly string[],
  options: SolveOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, err } = terminal;
  const fromStdin = words.length === 1 && words[0] === '-';
  if (fromStdin && options.ask)
    throw new UsageError('stdin can give the shots or the answers to --ask, not both.');
  const rules = rulesOf(options);
  const text = fromStdin ? await readText('-', limits.textLength, terminal) : words.join(' ');
  const history = [advise({ rules, shots: parseShots(text, rules) }, options)];

  const report = (advice: Advice, lines: readonly string[]): void => {
    const { view, odds, aim } = advice;
    if (options.svg !== undefined)
      writeText(options.svg, renderBoard(view, { odds: odds.cells, aim }));
    if (options.json) out.json({ shots: view.shots, aim, ...odds });
    else for (const line of lines) out.line(line);
  };
  if (words.length > 0 && !options.ask) {
    report(history[0]!, drawAdvice(history[0]!, out));
    return;
  }

  // On a terminal the screen shows the advice already.
  const onScreen = terminal.interactive && out.isTerminal;
  try {
    await withDialogue(terminal, { fullScreen: !options.json }, (dialogue) =>
      assist(history, options, dialogue, (advice) =>
        report(advice, onScreen ? [] : [describeAdvice(advice)]),
      ),
    );
  } catch (error) {
    if (!(error instanceof Interrupted) || error.reason === 'ctrl-c') throw error;
  } finally {
    const last = history.at(-1)!;
    if (onScreen && !options.json) out.line(drawAdvice(last, out).join('\n'));
    if (last.aim.length > 0 && last.view.shots.length > 0) {
      err.line(
        `To go on later, give --ask and these shots: ${plain(formatShots(last.view.shots))}`,
      );
    }
  }
}
