#!/usr/bin/env node
import { join, resolve } from 'node:path';
import { escapeControls, isWhole, messageOf } from '@games/core';
import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import manifest from '../package.json' with { type: 'json' };
import { EVERYWHERE, greeting } from './addresses.js';
import { startServer } from './server.js';

interface Flags {
  readonly port: number;
  readonly host?: string | true;
  readonly data?: string;
  readonly trustProxy?: string;
  readonly scaleLimits: number;
}

const whole = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && isWhole(Number(text), min, max)) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

const flags = new Command('games-server')
  .description(`${manifest.description}. With DATABASE_URL, games are kept in PostgreSQL.`)
  .version(manifest.version)
  .option('--port <number>', 'the port to listen on, or 0 for any', whole(0, 65_535), 8080)
  .option('--host [address]', 'let other devices connect, on every network or on this address')
  .option('--data <folder>', 'where the SQLite file is kept (default: your data folder)')
  .option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these, such as 127.0.0.1')
  .option('--scale-limits <factor>', 'let one address do this many times more', whole(1, 1e6), 1)
  .parse()
  .opts<Flags>();

const { GAMES_DATA_DIR: dataFolder = '', DATABASE_URL: databaseUrl } = process.env;
const defaultData = join(dataFolder || envPaths('games', { suffix: '' }).data, 'server');
const host = flags.host === true ? EVERYWHERE : (flags.host ?? '127.0.0.1');

function fail(error: unknown): never {
  console.error(`error: ${escapeControls(messageOf(error))}`);
  process.exit(1);
}

if (host === '') fail('--host takes an address, or nothing after it.');
const data = resolve(flags.data ?? defaultData);
const server = await startServer({ ...flags, host, data, databaseUrl }).catch(fail);
let stopping: Promise<void> | undefined;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void (stopping ??= server.stop().catch(fail)));
}
console.log(greeting(host, server.port));
