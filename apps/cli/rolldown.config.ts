import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.ts'), `src/${file}`]);

const markAsCommonJs = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// One bundle starts several times faster than the same modules unbundled. Each command's body is a
// chunk of its own, so that a command loads only what it runs. It is CommonJS because Node's ES
// module loader would take up a good part of the start-up budget.
export default defineConfig({
  input: { main: 'src/main.ts', xboard: 'src/xboard.ts', ...Object.fromEntries(workers) },
  platform: 'node',
  // Native helpers that ws uses if it finds them.
  external: ['bufferutil', 'utf-8-validate'],
  resolve: { conditionNames: ['@games/source', 'import', 'node', 'default'] },
  plugins: [markAsCommonJs, license({ thirdParty: { output: 'dist/THIRD-PARTY-LICENSES.txt' } })],
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    dynamicImportInCjs: false,
    minify: true,
    sourcemap: true,
  },
});
