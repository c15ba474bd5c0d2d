import { setTimeout as sleep } from 'node:timers/promises';
import { cost, startHost, startOurs, type Host } from './hosts.js';
import { openOurTable } from './our-client.js';
import { openPeerTable } from './peer-client.js';
import { randomScript, type Script, type Table } from './scripts.js';

const scripts = Array.from({ length: 100 }, (_, seed) => randomScript(seed));

async function playAll(table: Table, actions: Script['actions']): Promise<void> {
  for (const action of actions) await table.play(action);
}

/** A hundred whole games at once, each as fast as it is answered. The best of three rounds. */
async function throughput(name: string, host: Host, open: typeof openOurTable) {
  const actions = scripts.flatMap((script) => script.actions).length;
  let best = { seconds: Infinity, cpuSeconds: Infinity };
  for (let round = 0; round < 3; round++) {
    const tables = await Promise.all(scripts.map((script) => open(host.url, script)));
    const { seconds, cpuSeconds } = await cost(host, () =>
      Promise.all(tables.map((table, i) => playAll(table, scripts[i]!.actions))),
    );
    best = {
      seconds: Math.min(best.seconds, seconds),
      cpuSeconds: Math.min(best.cpuSeconds, cpuSeconds),
    };
    for (const table of tables) table.close();
  }
  await host.stop();
  return {
    server: name,
    'actions/s': Math.round(actions / best.seconds),
    'per CPU second': Math.round(actions / best.cpuSeconds),
  };
}

/** Many games that each make an action every two seconds, whether or not the server keeps up. */
async function crowd(games: number, rounds: number) {
  const host = await startOurs();
  const tables: Table[] = [];
  while (tables.length < games) {
    tables.push(...(await Promise.all(scripts.map((script) => openOurTable(host.url, script)))));
  }
  const start = performance.now();
  const waits: number[] = [];
  await Promise.all(
    tables.map(async (table, i) => {
      for (const [round, action] of scripts[i % 100]!.actions.slice(0, rounds).entries()) {
        const due = start + 2000 * (round + i / games);
        await sleep(Math.max(0, due - performance.now()));
        await table.play(action);
        waits.push(performance.now() - due);
      }
    }),
  );
  const { maxRSS } = await host.usage();
  for (const table of tables) table.close();
  await host.stop();
  waits.sort((a, b) => a - b);
  const within = (share: number) => Number(waits[Math.floor(waits.length * share)]!.toFixed(1));
  return { games, 'median ms': within(0.5), '99% ms': within(0.99), MB: Math.round(maxRSS / 1024) };
}

/** The server's CPU time for an action in the first and the last tenth of a game on the largest board. */
async function earlyAndLate() {
  const host = await startOurs();
  const script = randomScript(1, { rows: 60, columns: 30 });
  const { actions } = script;
  const tenth = Math.floor(actions.length / 10);
  let row = {};
  // The first round only warms the server up.
  for (const games of [2, 10]) {
    const tables = await Promise.all(
      Array.from({ length: games }, () => openOurTable(host.url, script)),
    );
    async function microseconds(part: Script['actions']): Promise<number> {
      const all = () => Promise.all(tables.map((table) => playAll(table, part)));
      return Math.round(((await cost(host, all)).cpuSeconds * 1e6) / part.length / games);
    }
    const early = await microseconds(actions.slice(0, tenth));
    await microseconds(actions.slice(tenth, -tenth));
    row = {
      actions: actions.length,
      'early µs': early,
      'late µs': await microseconds(actions.slice(-tenth)),
    };
    for (const table of tables) table.close();
  }
  await host.stop();
  return row;
}

const peer = () => startHost('peer-server.ts', [], ['--import', 'tsx']);

console.table([
  await throughput('ours, storing each', await startOurs(), openOurTable),
  await throughput('boardgame.io, in memory', await peer(), openPeerTable),
]);
console.table([await crowd(Number(process.argv[2] ?? 2000), 30)]);
console.table([await earlyAndLate()]);
