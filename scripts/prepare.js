// `npm install <git URL>` runs this to build the commands that it installs. A workspace install by
// pnpm runs it too, and there Turborepo builds on demand.
import { execSync } from 'node:child_process';
import './check-node.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const pnpm = 'npx --yes pnpm@10.34.11';
  // npm has just filled node_modules in its own layout, which pnpm replaces.
  const install = 'install --frozen-lockfile --config.confirmModulesPurge=false';
  execSync(`${pnpm} ${install} && ${pnpm} run build:cli`, { stdio: ['ignore', 2, 2] });
}
