// Packs each package, lints the tarball, installs it alone with npm and uses it in every usual way.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { engineFolder, ENGINES, manifestIn, ROOT, type Engine } from '../workspace.js';
import { project, run, SAMPLES, scratch, useCommands, useEngine, useServer } from './consumer.js';

const MAX_ROOT_BYTES = 15_000;
const MAX_SCORE_BYTES = 5_000;

const tool = (name: string): string => join(ROOT, 'node_modules/.bin', name);

function install(name: string, source: string): { tarball: string; folder: string } {
  const tarball = join(scratch, `${name}.tgz`);
  run(source, ['pnpm', 'pack', '--out', tarball]);
  run(scratch, [tool('publint'), 'run', tarball, '--strict']);
  const folder = project(name);
  run(folder, ['npm', 'install', tarball]);
  const files = readdirSync(join(folder, 'node_modules/@games', name));
  for (const file of ['README.md', 'LICENSE', 'CHANGELOG.md']) assert(files.includes(file), file);
  return { tarball, folder };
}

function useFromTypeScriptAndVite(folder: string, engine: Engine): void {
  const { call, answer } = SAMPLES[engine];
  const entries = Object.keys(manifestIn(engineFolder(engine)).exports);
  const page = [
    `import * as engine from '@games/${engine}';`,
    ...entries.map((entry, i) => `import * as entry${i} from '@games/${engine}${entry.slice(1)}';`),
    `Object.assign(globalThis, { entries: [${entries.map((_, i) => `entry${i}`).join()}] });`,
    `const answer: number = ${call};`,
    'console.log(String(answer));',
  ];
  writeFileSync(join(folder, 'page.ts'), page.join('\n'));
  const strict = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedIndexedAccess'];
  run(folder, [tool('tsc'), '--noEmit', '--module', 'nodenext', ...strict, 'page.ts']);

  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./page.ts"></script>');
  // Without its preload polyfill the page's script needs no DOM, so Node can run it.
  const config = 'export default { build: { modulePreload: false } };';
  writeFileSync(join(folder, 'vite.config.js'), config);
  run(folder, [join(ROOT, 'apps/web/node_modules/.bin/vite'), 'build']);
  const script = readdirSync(join(folder, 'dist/assets')).find((file) => file.endsWith('.js'))!;
  assert.equal(run(folder, ['node', join('dist/assets', script)]), String(answer));
}

async function checkSize(folder: string, code: string, limit: number): Promise<void> {
  const input = join(folder, 'size.js');
  writeFileSync(input, code);
  const { output } = await build({ input, write: false, output: { minify: true } });
  const bytes = gzipSync(output[0].code).length;
  console.log(`  ${code}: ${bytes} bytes gzipped, of ${limit} allowed`);
  assert(bytes <= limit, 'The bundle is too large.');
}

for (const engine of ENGINES) {
  const { tarball, folder } = install(engine, engineFolder(engine));
  run(scratch, [tool('attw'), tarball, '--profile', 'esm-only']);
  useEngine(folder, engine);
  useFromTypeScriptAndVite(folder, engine);
  console.log(`@games/${engine} works from import, require, TypeScript and Vite`);
  await checkSize(folder, `export * from '@games/${engine}'`, MAX_ROOT_BYTES);
  if (engine === 'bowling') {
    await checkSize(folder, "export { score } from '@games/bowling'", MAX_SCORE_BYTES);
  }
}
useCommands(install('cli', join(ROOT, 'apps/cli')).folder);
console.log('@games/cli gives working games and xboard commands');
await useServer(install('server', join(ROOT, 'apps/server')).folder);
console.log('@games/server serves the site and hosts a game');
