import {
  apply,
  isOver,
  legalBalls,
  nextBall,
  scoreboard,
  whyIllegal,
  type Action,
  type CorrectAction,
  type Result,
  type State,
} from '@games/bowling';
import { statistics } from '@games/bowling/league';
import { createSave, replay, undo, type SavedGame } from '@games/bowling/save';
import { UsageError } from '../shell/errors.js';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Style, Terminal } from '../shell/terminal.js';
import { drawTable, statisticsColumns } from './columns.js';
import { HELP, readEntry, type Entry } from './entries.js';
import { askForGame, seatsOf, type BowlingPlayOptions } from './new-game.js';
import { describe, saved } from './saved.js';
import { drawSheet } from './sheet.js';

type Game = Sitting<SavedGame>;

/** The frame numbers, the last rule, the footer, a message of two lines and the prompt. */
const OTHER_LINES = 6;

const bowlersShown = (rows: number, forward: boolean) =>
  Math.max(1, Math.floor((rows - OTHER_LINES) / (forward ? 5 : 3)));

function question(state: State): string {
  const next = nextBall(state);
  if (!next) return 'Enter to finish, or undo or fix:';
  const marks = legalBalls(state).filter(({ foul, split }) => !foul && !split);
  const { count, mark } = marks.at(-1)!;
  const name = shorten(plain(state.seats[next.player]!.name), 24);
  return `${name}, frame ${next.frame}, ball ${next.ball} (0 to ${count}${mark === String(count) ? '' : `, ${mark}`}):`;
}

async function take(game: Game, action: Action): Promise<string> {
  const before = replay(game.save);
  const note = describe(action, before, apply(before, action));
  await game.commit({ ...game.save, actions: [...game.save.actions, action] }, note);
  return note;
}

async function takeBack(game: Game): Promise<string> {
  const { save } = game;
  const undone = undo(save);
  if (!undone) return 'There is nothing to undo.';
  const note = `Undone: ${describe(save.actions.at(-1)!, replay(undone), replay(save))}`;
  await game.commit(undone, note);
  return note;
}

async function correct(game: Game, action: CorrectAction): Promise<string> {
  const refusal = whyIllegal(replay(game.save), action);
  if (!refusal) return take(game, action);
  if (refusal.code !== 'drops-balls') return refusal.message;
  game.dialogue.screen.say(refusal.message);
  const agreed = await game.dialogue.confirm('Go ahead?');
  return agreed ? take(game, { ...action, drop: true }) : 'Nothing has changed.';
}

/** `review` gives a person the chance to mend the last ball before the game is closed. */
async function keepScore(
  game: Game,
  options: { forward: boolean; review: boolean },
): Promise<void> {
  const { dialogue } = game;
  const { screen } = dialogue;
  let { forward } = options;
  let note = 'Type each ball, or undo, fix, help or quit.';
  let helping = false;
  for (;;) {
    const state = replay(game.save);
    if (isOver(state) && !options.review) return;
    screen.show(
      helping
        ? HELP
        : drawSheet(state, screen, { forward, most: bowlersShown(screen.rows, forward) }),
    );
    screen.say(shorten(plain(note), screen.columns));

    const backToSheet: boolean = helping || isOver(state);
    const entry: Entry | undefined = await dialogue.ask(question(state), (answer) =>
      answer === '' && backToSheet ? undefined : readEntry(answer, state),
    );
    if (!entry && !helping) return;
    helping = entry?.type === 'help';
    note = helping ? 'Enter goes back to the sheet.' : '';
    if (entry?.type === 'forward') forward = !forward;
    else if (entry?.type === 'undo') note = await takeBack(game);
    else if (entry?.type === 'correct') note = await correct(game, entry);
    else if (entry?.type === 'balls')
      for (const action of entry.actions) note = await take(game, action);
  }
}

function verdict(results: readonly Result[]): string {
  const winners = results.filter(({ winner }) => winner);
  const names = new Intl.ListFormat('en-GB').format(winners.map(({ name }) => plain(name)));
  const verb = results.length === 1 ? 'finishes' : winners.length === 1 ? 'wins' : 'tie';
  return `${names} ${verb} with ${winners[0]!.total}.`;
}

function drawResult(state: State, style: Style, forward: boolean): string[] {
  const { bowlers } = scoreboard(state);
  const rows = bowlers.map(({ name, card }) => ({ name, statistics: statistics([card]) }));
  return [
    ...drawSheet(state, style, { forward }),
    style.colors.bold(verdict(bowlers)),
    '',
    ...drawTable<(typeof rows)[number]>(
      rows,
      [
        { title: 'Bowler', kind: 'name', cell: ({ name }) => name },
        ...statisticsColumns(({ made, chances }) =>
          chances === 0 ? null : `${made} of ${chances}`,
        ),
      ],
      style,
    ),
  ];
}

/** `games bowling play`. */
export async function playBowling(
  names: readonly string[],
  options: BowlingPlayOptions,
  terminal: Terminal,
): Promise<void> {
  if (names.length > 0 && options.resume !== undefined) {
    throw new UsageError('A game that is resumed has its bowlers already.');
  }
  const { variant, handicaps, teams, forward = false } = options;
  await playGame(
    saved,
    {
      create: (dialogue) =>
        names.length === 0 && terminal.interactive
          ? askForGame(dialogue, options)
          : createSave({ rules: variant, setup: { seats: seatsOf(names, handicaps, teams) } }),
      play: (game) => keepScore(game, { forward, review: terminal.interactive }),
      reopens: true,
      result: (save, style) => drawResult(replay(save), style, forward),
    },
    options,
    terminal,
  );
}
