// Rehearses releases of the committed HEAD in a clone, against a throw-away registry on 127.0.0.1.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ENGINES, manifestIn, ROOT } from '../workspace.js';
import { project, run, scratch, useCommands, useEngine, useServer } from './consumer.js';

const HOST = '127.0.0.1:4873';
const REGISTRY = `http://${HOST}/`;
const clone = join(scratch, 'clone');

async function startRegistry(): Promise<() => void> {
  const folder = project('registry');
  run(folder, ['npm', 'install', 'verdaccio@6.8.0']);
  const packages = { '@games/*': { access: '$all', publish: '$all' } };
  const config = { storage: 'storage', listen: HOST, web: { enable: false }, packages };
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  const server = spawn('node_modules/.bin/verdaccio', ['--config', 'config.yaml'], {
    cwd: folder,
    stdio: 'ignore',
  });
  for (let tries = 0; tries < 120 && server.exitCode === null; tries++) {
    await setTimeout(500);
    if (
      await fetch(`${REGISTRY}-/ping`).then(
        ({ ok }) => ok,
        () => false,
      )
    )
      return () => server.kill();
  }
  server.kill();
  throw new Error(`The registry did not start on ${HOST}.`);
}

function release(): void {
  const userconfig = join(scratch, 'npmrc');
  writeFileSync(userconfig, `@games:registry=${REGISTRY}\n//${HOST}/:_authToken=rehearsal\n`);
  const env = { npm_config_userconfig: userconfig, npm_config_registry: REGISTRY };
  run(clone, ['node_modules/.bin/changeset', 'version']);
  run(clone, ['pnpm', 'install', '--no-frozen-lockfile']);
  run(clone, ['node_modules/.bin/changeset', 'publish', '--no-git-tag'], { env });
}

function installBack(name: string, label: string): { folder: string; version: string } {
  const folder = project(`${name}-${label}`);
  run(folder, ['npm', 'install', `--@games:registry=${REGISTRY}`, `@games/${name}`]);
  const { version } = manifestIn(join(folder, 'node_modules/@games', name));
  console.log(`@games/${name}@${version} installs back`);
  return { folder, version };
}

function addChangeset(engine: string): void {
  const text = `---\n'@games/${engine}': patch\n---\n\nRehearsal.\n`;
  writeFileSync(join(clone, `.changeset/rehearsal-${engine}.md`), text);
}

run(scratch, ['git', 'clone', ROOT, clone]);
run(clone, ['pnpm', 'install', '--frozen-lockfile']);
const stopRegistry = await startRegistry();
try {
  ENGINES.forEach(addChangeset);
  release();
  for (const engine of ENGINES) useEngine(installBack(engine, 'first').folder, engine);
  const first = installBack('cli', 'first');
  useCommands(first.folder);
  const server = installBack('server', 'first');
  await useServer(server.folder);

  addChangeset('fish');
  release();
  const second = installBack('cli', 'second');
  assert.notEqual(second.version, first.version, "An engine's release must release the CLI.");
  const { version } = installBack('server', 'second');
  assert.notEqual(version, server.version, "An engine's release must release the server.");
  assert.equal(run(second.folder, ['node_modules/.bin/games', '--version']), second.version);
} finally {
  stopRegistry();
}
