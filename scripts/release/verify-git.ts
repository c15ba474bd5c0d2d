// Installs the committed HEAD from a git URL, by the commands of docs/installing.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ENGINES, ROOT } from '../workspace.js';
import { project, run, useCommands, useEngine } from './consumer.js';

const url = `git+${pathToFileURL(join(ROOT, '.git')).href}`;
const commit = run(ROOT, ['git', 'rev-parse', 'HEAD']);

const cli = project('cli');
run(cli, ['npm', 'install', '--allow-git=root', url]);
useCommands(cli);
console.log('npm install gives working games and xboard commands');

for (const engine of ENGINES) {
  const folder = project(engine);
  const id = `@games/${engine}@${url}#${commit}&path:packages/${engine}`;
  writeFileSync(join(folder, 'pnpm-workspace.yaml'), `onlyBuiltDependencies:\n  - '${id}'\n`);
  run(folder, ['pnpm', 'add', `${url}#path:packages/${engine}`]);
  useEngine(folder, engine);
  console.log(`pnpm add gives @games/${engine}`);
}
