import { isRecord } from '@games/core';
import { createBoard } from './board.js';
import { checkInteger, checkOptions, checkSeed } from '../check.js';
import { FishError } from '../errors.js';
import type { Kernel } from '../kernel/kernel.js';
import { lend } from '../kernel/load.js';
import { presets, type Rules, type RulesName } from './rules.js';
import { readBoard, readFlag, readRules } from './shapes.js';
import { colors, type Board, type State } from './state.js';
import { giveTurn } from './turn.js';

/** How a game starts. */
export interface GameOptions {
  /** `course` by default. */
  readonly rules?: Rules | RulesName | undefined;
  /** How many play, from 2 (the default) to 4. They are seated red, white, brown, black. */
  readonly players?: number | undefined;
  /** The standard board by default. Missing cells are holes. */
  readonly board?: Board | undefined;
  /** Shuffles the standard board. */
  readonly seed?: number | undefined;
  /** Accepts a board without room for every penguin. Whoever finds no tile is then removed. */
  readonly crowded?: boolean | undefined;
}

const KEYS = ['rules', 'players', 'board', 'seed', 'crowded'] as const;

/** How many penguins each of so many players has. */
export function penguinsFor(players: number): number {
  return 6 - Math.max(players, 2);
}

/**
 * Starts a game, with red to place a penguin.
 *
 * @example
 * createGame({ rules: presets.boxed, players: 3, seed: 7 });
 */
export function createGame(options: GameOptions = {}): State {
  const stray =
    isRecord(options) && ['rows', 'columns', 'holes', 'fish'].find((key) => key in options);
  if (stray) {
    const message = `${stray} is part of the board: call createGame({ board: createBoard({ ${stray} }) }).`;
    throw new FishError('invalid-argument', message, { path: stray });
  }
  checkOptions<GameOptions>(options, KEYS);
  const { rules = 'course', players = 2, board, seed, crowded = false }: GameOptions = options;
  if (seed !== undefined) checkSeed(seed);
  checkInteger('players', players, 2, colors.length);
  const state: State = {
    rules: readRules('rules', rules),
    phase: 'placing',
    board: board === undefined ? createBoard({ seed }) : readBoard('board', board),
    players: colors.slice(0, players).map((color) => ({ color, score: 0, tiles: 0, penguins: [] })),
    turn: 0,
    penguinsEach: penguinsFor(players),
    removed: [],
  };
  const kernel = lend(state);
  if (!readFlag('crowded', crowded)) checkRoom(state, kernel);
  return giveTurn(state, 0, kernel);
}

function checkRoom({ rules, players, penguinsEach }: State, kernel: Kernel): void {
  const needed = players.length * penguinsEach;
  const room = kernel.placements().length;
  if (room >= needed) return;
  const tiles = rules.placement === 'any' ? 'tiles' : 'one-fish tiles';
  const message = `${players.length} players need ${needed} ${tiles} for their penguins, but the board has ${room}.`;
  throw new FishError('too-few-tiles', message, { path: 'board' });
}

/** The name of the preset that has these rules, if one has. */
export function presetOf(rules: Rules): RulesName | undefined {
  const fields = JSON.stringify(readRules('rules', rules));
  return (['course', 'boxed'] as const).find((name) => JSON.stringify(presets[name]) === fields);
}
