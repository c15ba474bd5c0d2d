/** A person's turn: what they see, and what they may type. */
import {
  apply,
  describeAction,
  describeEffects,
  describeRules,
  formatAction,
  formatTile,
  legalActions,
  parseAction,
  reachable,
  whoseTurn,
  type Action,
  type Move,
  type Position,
  type State,
} from '@games/fish';
import { isDecided } from '@games/fish/ai';
import { history, replay, seating, type SavedGame } from '@games/fish/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import type { Style } from '../shell/terminal.js';
import { drawPosition, drawStatus, type Scene } from './drawing.js';

/** What ends a turn. */
type Wish = Action | { type: 'undo'; save: SavedGame } | { type: 'finish' };

/** What only changes the picture. */
type Look = { type: 'pick'; penguin: Position } | { type: 'hint' };

const PANEL_WIDTH = 28;
const RECENT_ACTIONS = 3;

const HELP = [
  'A star marks a tile that you can choose.',
  '',
  'c3       places a penguin, or later picks the one there or slides one there',
  'a1-c3    slides the penguin on a1 to c3',
];

const AIDS_HELP = [
  'hint     shows what the strongest bot would do',
  'undo     takes back your last turn',
  'finish   plays the rest for everyone, once no floe is shared',
  'quit     stops for now; the game is saved after every turn',
];

const ONLINE_HELP = ['resign   gives up the game', 'quit     stops for now, and keeps your seat'];

/** What a player has only at a game on this computer. */
interface Aids {
  readonly advise: () => Action;
  readonly undo: () => SavedGame | undefined;
}

/** The position, the latest actions and whose turn it is. */
export function drawTable(save: SavedGame, scene: Scene, style: Style): string[] {
  const { names } = seating(save);
  const states = history(save);
  const state = states.at(-1)!;
  const first = Math.max(0, save.actions.length - RECENT_ACTIONS);
  const recent = save.actions
    .slice(first)
    .flatMap((action, index) => {
      const before = states[first + index]!;
      const effects = describeEffects(before, action, { names });
      return [describeAction(before, action, { names }), ...effects].map(plain);
    })
    .slice(-RECENT_ACTIONS);
  return [
    ...drawPosition(state, { ...scene, names }, style),
    ...recent.map((line) => style.colors.dim(shorten(line, style.columns))),
    drawStatus(state, names, style),
  ];
}

/** Asks the person whose turn it is. Without aids, as in an online game, they can only act. */
export async function askWish(save: SavedGame, dialogue: Dialogue, aids?: Aids): Promise<Wish> {
  const { screen } = dialogue;
  const state = replay(save);
  const legal = legalActions(state);
  if (legal[0]?.type === 'skip') return legal[0];
  const moves = legal.filter((action) => action.type === 'move');
  const decided = aids !== undefined && moves.length > 0 && isDecided(state);
  const words = `${aids ? 'hint, undo' : 'resign'}, ${decided ? 'finish, ' : ''}help, quit`;
  let picked: Position | undefined;
  let advice: Action | undefined;

  for (;;) {
    const marked = picked
      ? reachable(state, picked)
      : legal.flatMap((action) =>
          action.type === 'place' ? [action.at] : action.type === 'move' ? [action.to] : [],
        );
    const panel = moves.length > 0 ? ['', ...listMoves(moves)] : [];
    screen.show(drawTable(save, { marked, panel }, screen));
    if (advice) screen.say(`Hint: ${formatAction(advice)}`);
    else if (decided)
      screen.say('Every floe is decided. Type finish to have the rest played for everyone.');
    const question = picked
      ? `From ${formatTile(picked)} to`
      : `${moves.length > 0 ? 'A move' : 'A tile'} such as ${formatAction(legal[0]!)}`;
    const wish = await dialogue.ask(
      `${question} (or ${words}):`,
      (answer): Wish | Look => {
        const word = answer.toLowerCase();
        if (!/^(h|hint|u|undo|finish)$/.test(word)) return readAction(answer, state, moves, picked);
        if (!aids) throw new InputError('An online game has no hints, undo or finish.');
        if (word === 'hint' || word === 'h') return { type: 'hint' };
        if (word === 'undo' || word === 'u') return { type: 'undo', save: takeBack(aids.undo()) };
        if (decided) return { type: 'finish' };
        throw new InputError('A game can be finished for you once no floe is shared.');
      },
      [...describeRules(state.rules), ...HELP, ...(aids ? AIDS_HELP : ONLINE_HELP)],
    );
    if (wish.type === 'pick') picked = wish.penguin;
    else if (wish.type === 'hint') advice ??= aids?.advise();
    else return wish;
  }
}

function takeBack(earlier: SavedGame | undefined): SavedGame {
  if (earlier) return earlier;
  throw new InputError('There is nothing to undo.');
}

/** While moving, a lone tile picks the penguin on it, or else says where to slide. */
function readAction(answer: string, state: State, moves: Move[], picked?: Position): Action | Look {
  const player = whoseTurn(state)!;
  let action = parseAction(answer, player);
  if (action.type === 'place' && state.phase === 'moving') {
    const { at } = action;
    const isHere = (other: Position) => String(other) === String(at);
    if (moves.some(({ from }) => isHere(from))) return { type: 'pick', penguin: at };
    const origins = picked
      ? [picked]
      : moves.filter(({ to }) => isHere(to)).map(({ from }) => from);
    const [from] = origins;
    const tile = formatTile(at);
    if (!from) throw new InputError(`No penguin of yours can slide from or to ${tile}.`);
    if (origins.length > 1) {
      const choices = origins.map((origin) => `${formatTile(origin)}-${tile}`);
      throw new InputError(`Say which penguin: ${choices.join(' or ')}.`);
    }
    action = { type: 'move', player, from, to: at };
  }
  apply(state, action);
  return action;
}

/** Each penguin with the tiles that it can reach, in alphabetical order and wrapped to the panel. */
function listMoves(moves: readonly Move[]): string[] {
  const lines: string[] = [];
  let last = '';
  for (const move of moves.map(formatAction).sort()) {
    const [from, to] = move.split('-') as [string, string];
    const origin = `${from} →`;
    if (from !== last) lines.push(origin);
    else if (lines.at(-1)!.length + to.length >= PANEL_WIDTH) lines.push(' '.repeat(origin.length));
    lines.push(`${lines.pop()!} ${to}`);
    last = from;
  }
  return lines;
}
