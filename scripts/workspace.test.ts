import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import root from '../package.json' with { type: 'json' };
import { manifestIn, ROOT } from './workspace.js';

const require = createRequire(import.meta.url);

describe('the versions of Node', () => {
  function checkAs(version) {
    const pose = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const script = `${pose}; import('./scripts/check-node.js')`;
    return spawnSync(process.execPath, ['-e', script], { cwd: ROOT, encoding: 'utf8' });
  }

  test.each(['20.19.0', '20.20.2', '22.13.0', '24.0.0'])('include %s', (version) => {
    expect(checkAs(version)).toMatchObject({ status: 0, stderr: '' });
  });

  test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '22.12.0'])('leave out %s', (version) => {
    const stderr = `error: This is Node ${version}, and games needs Node 20.19+ or 22.13+.\n`;
    expect(checkAs(version)).toMatchObject({ status: 1, stderr });
  });

  test.each(['start', 'test', 'web', 'pnpm:devPreinstall'])('are checked first by %s', (name) => {
    expect(root.scripts[name]).toMatch(/^node scripts\/check-node\.js( &&|$)/);
  });

  test('are the same for every published package', () => {
    const published = ['apps', 'packages']
      .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
      .filter((folder) => existsSync(join(folder, 'package.json')))
      .map(manifestIn)
      .filter((manifest) => !manifest.private);
    expect(root.engines.node).toBe('^20.19.0 || >=22.13.0');
    expect(published.length).toBeGreaterThan(3);
    for (const { name, engines } of published) expect(engines, name).toEqual(root.engines);
  });
});

describe("Turborepo's cache", () => {
  function plan(task, env = {}) {
    const turbo = [require.resolve('turbo/bin/turbo'), 'run', task, '--dry=json'];
    const options = { cwd: ROOT, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    return JSON.parse(spawnSync(process.execPath, turbo, options).stdout.toString()).tasks;
  }
  const find = (tasks, id) => tasks.find(({ taskId }) => taskId === id);

  test.each(['test', 'coverage'])(
    "for the CLI's %s depends on the manual, which it reads",
    (task) => {
      expect(Object.keys(find(plan(task), `@games/cli#${task}`).inputs)).toContain(
        '../../docs/fish.md',
      );
    },
  );

  test('depends on the version of Node', () => {
    const hashOn = (node) =>
      find(plan('test', { npm_config_user_agent: `pnpm/10 node/${node}` }), '@games/fish#test')
        .hash;
    expect(hashOn('v20.19.0')).not.toBe(hashOn('v24.0.0'));
  });

  test('leaves the benchmarks their settings', () => {
    const { environmentVariables } = find(
      plan('bench', { SLOWDOWN: '6', CHROMIUM: 'x' }),
      '@games/web#bench',
    );
    expect(environmentVariables.passthrough.join()).toMatch(/CHROMIUM=.*SLOWDOWN=/);
  });
});

describe('a packed manifest', () => {
  const { beforePacking } = require('../.pnpmfile.cjs').hooks;
  afterEach(() => vi.unstubAllEnvs());

  test('names the repository whose workflow publishes it', () => {
    vi.stubEnv('GITHUB_SERVER_URL', 'https://github.com');
    vi.stubEnv('GITHUB_REPOSITORY', 'owner/games');
    expect(beforePacking({ name: '@games/fish' }, join(ROOT, 'packages/fish')).repository).toEqual({
      type: 'git',
      url: 'git+https://github.com/owner/games.git',
      directory: 'packages/fish',
    });
  });
});
