/*
 * A seat belongs to whoever has its token. Each token is kept in a file that only its owner can
 * read, before the server hears of it, so no interruption loses the seat. A game on one server has
 * a folder, with a file for each name, so that several people or bots can join from one computer.
 */
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { joinGame, newToken, OnlineError, type Link } from '@games/client';
import * as v from 'valibot';
import { InputError } from '../shell/errors.js';
import { readText } from '../shell/input.js';
import { nameKey } from '../shell/names.js';
import { replaceText } from '../shell/output.js';
import { dataFolder, latestFiles, makeFolder } from '../shell/saves.js';
import type { Terminal } from '../shell/terminal.js';

const OWNER_ONLY = 0o600;
const MAX_TICKET_LENGTH = 10_000;

const ticketSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal('games/seat'),
    version: v.literal(1),
    name: v.string(),
    bot: v.boolean(),
    token: v.string(),
  }),
);

/** A seat that this computer holds. */
type Ticket = v.InferOutput<typeof ticketSchema>;

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** The address is part of the name, so a token goes to no server but its own. */
const folderOf = ({ site, id }: Link, terminal: Terminal) =>
  join(dataFolder('seats', terminal), digest(new URL(id, site).href));

async function readTicket(path: string, terminal: Terminal): Promise<Ticket> {
  const read = v.safeParse(ticketSchema, await readText(path, MAX_TICKET_LENGTH, terminal));
  if (read.success) return read.output;
  throw new InputError(`${path} should hold the token of a seat, but it is damaged.`);
}

/** The seats that this computer holds in a game. */
export function heldSeats(link: Link, terminal: Terminal): Promise<Ticket[]> {
  const paths = latestFiles(folderOf(link, terminal));
  return Promise.all(paths.map((path) => readTicket(path, terminal)));
}

/** Takes a free seat, or returns to the one that this name has. Gives the token to act with. */
export async function takeSeat(
  link: Link,
  { name, bot }: Pick<Ticket, 'name' | 'bot'>,
  terminal: Terminal,
): Promise<string> {
  const path = join(folderOf(link, terminal), `${digest(nameKey(name))}.json`);
  const fresh: Ticket = { format: 'games/seat', version: 1, name, bot, token: newToken() };
  makeFolder(path);
  const isNew = await replaceText(path, undefined, `${JSON.stringify(fresh)}\n`, OWNER_ONLY);
  const { token } = isNew ? fresh : await readTicket(path, terminal);
  try {
    return (await joinGame(link, name, token)).token;
  } catch (error) {
    // Without an answer, the seat may have been given all the same.
    if (!(error instanceof OnlineError) || error.code === 'unreachable') throw error;
    if (isNew) rmSync(path, { force: true });
    throw error;
  }
}
