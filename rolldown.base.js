import { readFileSync, rmSync } from 'node:fs';

/** @typedef {{ exports: Record<string, { '@games/source': string }>, dependencies: object }} Manifest */

/**
 * How the engine in the working folder is built: an entry for each of its `exports`, with the
 * private core inside. `dts` is that engine's own copy of rolldown-plugin-dts, since an install
 * from git has only the engine's dependencies.
 *
 * @param {(options: object) => import('rolldown').Plugin[]} dts
 * @returns {import('rolldown').RolldownOptions[]}
 */
export function engineBuild(dts) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const { exports, dependencies } = /** @type {Manifest} */ (manifest);
  const sources = Object.values(exports).map((conditions) => conditions['@games/source']);
  /** @type {import('rolldown').InputOptions} */
  const shared = {
    input: Object.fromEntries(sources.map((file) => [file.replace(/^\.\/src\/|\.ts$/g, ''), file])),
    platform: 'neutral',
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    checks: { bundlerTimings: false },
  };
  rmSync('dist', { recursive: true, force: true });
  return [
    // V8 folds constants only within a module, so a few large chunks run faster than a file each.
    {
      ...shared,
      optimization: { inlineConst: true },
      output: { dir: 'dist', sourcemap: true, chunkFileNames: 'shared/[name]-[hash].js' },
    },
    {
      ...shared,
      plugins: [dts({ emitDtsOnly: true, eager: true })],
      output: { dir: 'dist', chunkFileNames: 'types/[name]-[hash].js' },
    },
  ];
}
