/*
 * The folder of `--save`. Beside each game's save it holds `run.jsonl`, from which the same command
 * carries on: a first line with the run's settings, and then a line for each finished game.
 */
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { forfeitReasons } from '@games/core';
import * as v from 'valibot';
import { fileError, InputError } from '../shell/errors.js';
import { writeText } from '../shell/output.js';
import type { SeatResult } from './leg.js';

const FILE = 'run.jsonl';
const FORMAT = 'games/run';
const NEWLINE = 0x0a;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const headSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  seed: count,
  settings: v.record(v.string(), v.unknown()),
});

const gameSchema = v.object({
  game: count,
  results: v.array(
    v.object({
      seat: count,
      rank: v.optional(count),
      points: count,
      forfeit: v.optional(
        v.object({ reason: v.picklist(forfeitReasons), message: v.optional(v.string()) }),
      ),
      slowestMs: v.number(),
      lesson: v.optional(v.unknown()),
    }),
  ),
});

/** Everything that decides a run's games, by the name that a user knows it under. */
export type Settings = Readonly<Record<string, unknown>>;

/** Makes a folder for saved games, or takes one that holds none. */
export function openGamesFolder(folder: string): void {
  let files: string[];
  try {
    mkdirSync(folder, { recursive: true });
    files = readdirSync(folder);
  } catch (error) {
    throw fileError('write', folder, error);
  }
  if (files.some((file) => /^game-\d+/.test(file))) {
    throw new InputError(`${folder} holds the games of another match. Pick another folder.`);
  }
}

export class Journal {
  readonly seed: number;
  readonly #folder: string;
  readonly #path: string;
  readonly #played = new Map<number, readonly SeatResult[]>();
  /** The file's length in bytes, as this run left it. */
  #length = 0;

  /** Opens a folder, or makes it. `seed` is the one asked for, and `fresh` serves a new run. */
  constructor(folder: string, settings: Settings, seed: number | undefined, fresh: number) {
    this.#folder = folder;
    this.#path = join(folder, FILE);
    if (existsSync(this.#path)) {
      this.seed = this.#read(settings, seed);
    } else {
      openGamesFolder(folder);
      this.seed = seed ?? fresh;
      const head = { format: FORMAT, version: 1, seed: this.seed, settings };
      const line = `${JSON.stringify(head)}\n`;
      writeText(this.#path, line);
      this.#length = Buffer.byteLength(line);
    }
  }

  /** How many games earlier runs have finished. */
  get size(): number {
    return this.#played.size;
  }

  /** The results of a game that an earlier run finished, which had so many players. */
  resultsOf(game: number, players: number): readonly SeatResult[] | undefined {
    const results = this.#played.get(game);
    if (!results || results.length === players) return results;
    throw new InputError(`${this.#path} is damaged: game ${game} must have ${players} players.`);
  }

  /** Keeps a game's files, and only then counts it as finished. */
  add(game: number, results: readonly SeatResult[], files: Readonly<Record<string, string>>): void {
    if (this.#touch(() => statSync(this.#path).size) !== this.#length) {
      throw new InputError(
        `Another run is saving its games in ${this.#folder}. Let it finish, or pick another folder.`,
      );
    }
    for (const [name, text] of Object.entries(files)) writeText(join(this.#folder, name), text);
    const line = `${JSON.stringify({ game, results })}\n`;
    this.#touch(() => appendFileSync(this.#path, line));
    this.#length += Buffer.byteLength(line);
  }

  #read(settings: Settings, seed: number | undefined): number {
    const bytes = this.#touch(() => readFileSync(this.#path));
    // A kill or a full disk may have cut the last line. Its game is played again.
    const whole = bytes.lastIndexOf(NEWLINE) + 1;
    const [first = '', ...rest] = new TextDecoder().decode(bytes.subarray(0, whole)).split('\n');
    const head = this.#parse(headSchema, first, 1);
    const asked = JSON.parse(JSON.stringify({ ...settings, seed: seed ?? head.seed })) as Settings;
    const kept: Settings = { ...head.settings, seed: head.seed };
    const other = Object.keys({ ...asked, ...kept }).find(
      (key) => !isDeepStrictEqual(asked[key], kept[key]),
    );
    if (other !== undefined) {
      throw new InputError(
        `${this.#folder} holds the games of another match or tournament, which differs in its ${other}. Give the same command to carry on, or pick another folder.`,
      );
    }
    rest.forEach((line, i) => {
      if (line.trim() === '') return;
      const { game, results } = this.#parse(gameSchema, line, i + 2);
      this.#played.set(game, results);
    });
    if (whole < bytes.length) this.#touch(() => truncateSync(this.#path, whole));
    this.#length = whole;
    return head.seed;
  }

  #parse<Schema extends v.GenericSchema>(
    schema: Schema,
    line: string,
    number: number,
  ): v.InferOutput<Schema> {
    try {
      return v.parse(schema, JSON.parse(line));
    } catch {
      throw new InputError(
        `Line ${number} of ${this.#path} is damaged, or is from a newer version of games.`,
      );
    }
  }

  #touch<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError('write', this.#path, error);
    }
  }
}
