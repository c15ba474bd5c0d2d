import {
  describeRules,
  formatShots,
  limits,
  parseShots,
  presets,
  type Cell,
  type Rules,
  type Shot,
  type View,
} from '@games/battleship';
import { createNotes } from '@games/battleship/save';
import { renderBoard } from '@games/battleship/svg';
import { withDialogue, type Dialogue } from '../shell/dialogue.js';
import { InputError, Interrupted, UsageError } from '../shell/errors.js';
import { readText } from '../shell/input.js';
import { roomLeft } from '../shell/layout.js';
import { writeText } from '../shell/output.js';
import { plain } from '../shell/plain.js';
import type { Terminal } from '../shell/terminal.js';
import { advise, describeAdvice, drawAdvice, type Advice, type AdviceOptions } from './advice.js';
import { explained } from './contradiction.js';
import { recollections, remember, usesHabits, type Memory } from './memory.js';
import { presetNames, rulesOf, type RuleOptions } from './rule-options.js';
import { LOOK_HELP, readLook } from './window.js';

export interface SolveOptions extends RuleOptions, AdviceOptions {
  readonly ask?: boolean;
  readonly opponent?: string;
  readonly habits?: boolean;
  readonly svg?: string;
  readonly json?: boolean;
}

const REMINDER = [
  'Type what happened: "E5 miss", "B1 sunk destroyer", or just the answer to each',
  'advised cell. Also: undo, fix, salvo, rules, look, help, quit.',
];

const HELP = [
  'E5 miss     reports a shot: miss, hit, sunk, or sunk with the name of the ship',
  'hit         reports the answer to the advised cell, or to each of a salvo',
  'fix E5 hit  corrects the answer to an earlier shot',
  'undo        takes back the last line',
  'salvo 3     advises three cells at a time',
  `rules NAME  changes to ${presetNames.join(', ')}`,
  LOOK_HELP,
  'quit        stops, and prints the shots to go on from',
];

const CELL_FIRST = /^[a-z][ ,-]*\d/i;
const ANSWER_FIRST = /^(?:m|h|s|miss|hit|sunk)\b/i;
const BETWEEN_ANSWERS = /[\s,;]+(?=(?:m|h|s|miss|hit|sunk)\b)/i;

/** A line as shots. If it names no cell, it holds the answers to the advised ones, in order. */
function withCells(line: string, aim: readonly Cell[]): string {
  if (CELL_FIRST.test(line)) return line;
  if (!ANSWER_FIRST.test(line))
    throw new InputError('Type a cell and its answer, such as E5 miss.');
  const answers = aim.length === 1 ? [line] : line.split(BETWEEN_ANSWERS);
  if (answers.length === aim.length)
    return aim.map((cell, i) => `${cell} ${answers[i]!}`).join(' ');
  throw new InputError(`Give ${aim.length} answers, one for each advised cell, or name the cells.`);
}

function presetNamed(name: string): Rules {
  const preset = presetNames.find((known) => known.toLowerCase() === name.toLowerCase());
  if (preset) return presets[preset];
  throw new InputError(`After rules comes one of ${presetNames.join(', ')}.`);
}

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
  return parseShots(`${formatShots(shots)} ${withCells(line, aim)}`, rules);
}

/** What is expected of the fleet under some rules, if it is a person's. */
type Expectation = (rules: Rules) => Memory | undefined;

/** A program that reads JSON gets counted odds, unless it asks for habits. */
async function expectationOf(options: SolveOptions, terminal: Terminal): Promise<Expectation> {
  const { opponent, level, json } = options;
  const { habits = opponent !== undefined || (level === 'expert' && !json) } = options;
  return habits ? recollections(opponent, terminal) : () => undefined;
}

const describeBasis = (memory: Memory | undefined, { level }: AdviceOptions): string[] =>
  memory ? [`${usesHabits(level) ? 'The advice goes' : 'The odds go'} by ${memory.basis}.`] : [];

function adviceOn(view: View, options: AdviceOptions, expectation: Expectation): Advice {
  return explained(view, () => advise(view, options, expectation(view.rules)?.habits));
}

/** Takes shots one by one, until the fleet is sunk or the person stops. */
async function assist(
  history: Advice[],
  options: SolveOptions,
  expectation: Expectation,
  dialogue: Dialogue,
  report: (advice: Advice) => void,
) {
  const { screen } = dialogue;
  let { salvo } = options;
  let look: Cell | undefined;
  const rethink = (view: View, count = salvo) =>
    adviceOn(view, { ...options, salvo: count }, expectation);
  for (;;) {
    const advice = history.at(-1)!;
    const { view } = advice;
    const notes = [
      ...describeBasis(expectation(view.rules), options),
      ...describeRules(view.rules).split(/(?<=\.) /),
      ...REMINDER,
    ];
    screen.show([
      ...drawAdvice(advice, roomLeft(screen, notes), look),
      ...notes.map(screen.colors.dim),
    ]);
    if (look === undefined) report(advice);
    if (advice.aim.length === 0) return;
    await dialogue.ask(
      `Shot ${view.shots.length + 1}:`,
      (line) => {
        look = readLook(line, view.rules);
        if (look !== undefined) return;
        const count = /^salvo\s+([1-9]\d*)$/i.exec(line)?.[1];
        const preset = /^rules\b\s*(.*)/i.exec(line)?.[1];
        if (count !== undefined) {
          history[history.length - 1] = rethink(view, Number(count));
          salvo = Number(count);
        } else if (preset !== undefined) {
          const rules = presetNamed(preset);
          history[history.length - 1] = rethink({ ...view, rules });
        } else if (!/^(u|undo)$/i.test(line)) {
          history.push(rethink({ ...view, shots: amended(advice, line) }));
        } else if (view.shots.length === 0) {
          throw new InputError('There is nothing to undo.');
        } else {
          history.pop();
          const shots = history.pop()?.view.shots ?? view.shots.slice(0, -1);
          history.push(rethink({ ...view, shots }));
        }
      },
      HELP,
    );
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
  const asking = words.length === 0 || options.ask;
  if (options.svg === '-' && (asking || options.json)) {
    throw new UsageError('With --json, or with shots one by one, give --svg a file, not "-".');
  }
  const rules = rulesOf(options);
  const text = fromStdin ? await readText('-', limits.textLength, terminal) : words.join(' ');
  const { opponent } = options;
  // A name that notes cannot hold is refused now, rather than after the last shot.
  if (opponent !== undefined) createNotes(rules, { opponent });
  const expectation = await expectationOf(options, terminal);
  const history = [adviceOn({ rules, shots: parseShots(text, rules) }, options, expectation)];

  const report = (advice: Advice, lines: readonly string[]): void => {
    const { view, odds, aim, reason } = advice;
    const picture = () => renderBoard(view, { odds: odds.cells, aim });
    if (options.svg !== undefined && options.svg !== '-') writeText(options.svg, picture());
    if (options.svg === '-') out.document(picture());
    else if (options.json) out.json({ shots: view.shots, aim, ...odds, reason });
    else for (const line of lines) out.line(line);
  };
  if (!asking) {
    for (const line of describeBasis(expectation(rules), options)) err.line(line);
    report(history[0]!, drawAdvice(history[0]!, out));
    return;
  }

  // On a terminal the screen shows the advice already.
  const onScreen = terminal.interactive && out.isTerminal;
  try {
    await withDialogue(terminal, { fullScreen: !options.json }, (dialogue) =>
      assist(history, options, expectation, dialogue, (advice) =>
        report(advice, onScreen ? [] : [describeAdvice(advice)]),
      ),
    );
  } catch (error) {
    if (!(error instanceof Interrupted) || error.reason === 'ctrl-c') throw error;
  } finally {
    const last = history.at(-1)!;
    if (onScreen && !options.json) out.line(drawAdvice(last, out).join('\n'));
    if (last.aim.length === 0 && opponent !== undefined) {
      err.line(plain(remember(last.view, opponent, terminal)));
    }
    if (last.aim.length > 0 && last.view.shots.length > 0) {
      err.line(
        `To go on later, give the same rules, --ask and these shots: ${plain(formatShots(last.view.shots))}`,
      );
    }
  }
}
