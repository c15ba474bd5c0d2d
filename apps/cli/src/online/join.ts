import { existsSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  Connection,
  OnlineError,
  parseLink,
  peekAt,
  type Link,
  type Snapshot,
} from '@games/client';
import WebSocket from 'ws';
import { parseEntrant, type Entrant } from '../arena/entrant.js';
import { games } from '../games.js';
import { withDialogue, type Dialogue } from '../shell/dialogue.js';
import { InputError, Interrupted, UsageError } from '../shell/errors.js';
import { acknowledge } from '../shell/play.js';
import { plain } from '../shell/plain.js';
import { dataFolder, SaveFile, type Saved, type SavedKind } from '../shell/saves.js';
import type { Terminal } from '../shell/terminal.js';
import { seatBot, type BotOptions } from './bot.js';
import { fetchSave } from './follow.js';
import { nameFor, optionsFor } from './name.js';
import type { Bot, OnlineGame } from './online-game.js';
import { heldSeats, takeSeat } from './seat.js';
import { sit } from './sitting.js';
import { showStatus } from './status.js';

export interface JoinOptions extends BotOptions {
  readonly name?: string;
  readonly bot?: string;
  readonly json?: boolean;
}

function readLink(text: string, { bot, name }: JoinOptions): Link {
  const link = parseLink(text);
  if (!link) {
    throw new UsageError(
      'This is no link to a game. Give all of it, in quotes: it has #/join/ or #/watch/ in it.',
    );
  }
  if (link.invite === undefined && (bot ?? name) !== undefined) {
    throw new UsageError('This link is for watching. A seat needs the invitation.');
  }
  return link;
}

function readBot(word: string, game: OnlineGame, title: string): Entrant {
  if (!game.bots) throw new UsageError(`${title} has no bots.`);
  const entrant = parseEntrant(word, game.bots.builtIns);
  // A command is nobody else's business.
  return /^run:/i.test(word) ? { ...entrant, name: 'Program' } : entrant;
}

/** Takes a seat if the link leads to one, and gives its token. */
async function sitDown(
  link: Link,
  seen: Snapshot,
  wanted: { readonly name: string | undefined; readonly bot: boolean },
  dialogue: Dialogue,
  terminal: Terminal,
): Promise<string | undefined> {
  if (link.invite === undefined || seen.shared) return link.invite;
  const held = await heldSeats(link, terminal);
  const name = await nameFor(wanted.name, seen, held, terminal.interactive ? dialogue : undefined);
  try {
    return await dialogue.during(takeSeat(link, { name, bot: wanted.bot }, terminal));
  } catch (error) {
    if (!(error instanceof OnlineError) || error.code !== 'full') throw error;
    const advice =
      held.length > 0
        ? `To return to yours, give ${optionsFor(held)}.`
        : `To watch it: games join "${link.site}#/watch/${link.id}"`;
    throw new InputError(`Every seat of this game is taken. ${advice}`);
  }
}

/** Keeps a finished game among the others, once however often it is fetched. Gives its file. */
async function keep(kind: SavedKind, save: Saved, id: string, terminal: Terminal): Promise<string> {
  const path = joinPath(dataFolder(kind.name, terminal), `online-${id}.json`);
  const kept = existsSync(path) ? await SaveFile.open(kind, path, terminal) : undefined;
  if (isDeepStrictEqual(kept?.save.actions, save.actions)) return path;
  return (await SaveFile.create(kind, path, save, terminal)).path;
}

/** `games join`: plays or watches a game on a server. */
export async function join(text: string, options: JoinOptions, terminal: Terminal): Promise<void> {
  const { out, err } = terminal;
  const link = readLink(text, options);
  const seen = await peekAt(link);
  const entry = games.find(({ name }) => name === seen.game);
  if (!entry) throw new InputError('This program does not know that game. Update it.');
  const [kind, game] = await Promise.all([entry.load(), entry.loadOnline()]);
  const entrant = options.bot === undefined ? undefined : readBot(options.bot, game, entry.title);
  const wanted = { name: options.name ?? entrant?.name, bot: entrant !== undefined };
  let token: string | undefined;

  async function takePart(dialogue: Dialogue) {
    if (entrant?.builtIn !== undefined) {
      const rivals = seen.seats
        .filter(({ name, free, bot }) => !free && !bot && name !== wanted.name)
        .map(({ name }) => name);
      await game.bots?.prepare?.(entrant.builtIn, rivals, seen.view, terminal);
    }
    token = await sitDown(link, seen, wanted, dialogue, terminal);
    const connection = await Connection.open({ site: link.site, id: link.id, token, WebSocket });
    const hideStatus = showStatus(connection, dialogue.screen);
    let bot: Bot | undefined;
    try {
      const { snapshot } = connection.current();
      const { seat } = snapshot;
      if (entrant && game.bots && seat !== null) {
        bot = seatBot(entrant, game.bots, { ...snapshot, seat }, options, terminal);
      }
      const report = (note: string) => acknowledge({ note }, options, terminal);
      const { interactive } = terminal;
      const table = await sit({ connection, kind, game, dialogue, interactive, bot, report });
      const save = seat === null ? undefined : await dialogue.during(fetchSave(connection, kind));
      return { table, save };
    } finally {
      hideStatus();
      connection.close();
      await bot?.leave?.(connection.current().snapshot);
    }
  }

  try {
    const { table, save } = await withDialogue(terminal, { fullScreen: !options.json }, takePart);
    const file = save && (await keep(kind, save, link.id, terminal));
    const { seat, winners, seats } = table;
    const names = seats.map(({ name }) => name);
    if (options.json) out.json({ over: true, seat, names, winners, file });
    else out.line(game.result(table, out).join('\n'));
    if (file !== undefined) err.line(`Saved in ${plain(file)}`);
  } catch (error) {
    if (token !== undefined) {
      const timed = seen.clock ? ' The clock keeps running.' : '';
      err.line(`Your seat is kept. Run the same command to go on.${timed}`);
    }
    if (!(error instanceof Interrupted) || error.reason === 'ctrl-c') throw error;
  }
}
