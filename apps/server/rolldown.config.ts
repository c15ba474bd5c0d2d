import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';
import manifest from './package.json' with { type: 'json' };

// The mark tells the site that it may offer to play online. A static host's copy has none.
const includeSite = {
  name: 'include-site',
  writeBundle() {
    cpSync('../web/dist', 'dist/site', { recursive: true });
    const page = readFileSync('dist/site/index.html', 'utf8');
    const mark = '<meta name="games-server" content="1" />';
    writeFileSync('dist/site/index.html', page.replace('</head>', `${mark}</head>`));
  },
};

const installed = Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@games/'));

export default defineConfig({
  input: { main: 'src/main.ts', 'bot.worker': 'src/bots/bot.worker.ts' },
  platform: 'node',
  external: installed,
  resolve: { conditionNames: ['@games/source', 'import', 'node', 'default'] },
  optimization: { inlineConst: true },
  plugins: [includeSite, license({ thirdParty: { output: 'dist/THIRD-PARTY-LICENSES.txt' } })],
  output: { dir: 'dist', cleanDir: true, sourcemap: true },
});
