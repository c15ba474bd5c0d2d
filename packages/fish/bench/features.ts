/** The cost of each feature of the immutable API, on a small, the standard and a large board. */
import {
  apply,
  createBoard,
  createGame,
  formatState,
  gameTree,
  isOver,
  legalActions,
  parseState,
  referee,
  standings,
  type Action,
  type State,
} from '@games/fish';
import { createSave, formatSave, parseSave, setupOf } from '@games/fish/save';
import { renderState } from '@games/fish/svg';

const BOARDS = [
  { rows: 6, columns: 3 },
  { rows: 15, columns: 4 },
  { rows: 40, columns: 15 },
];
const LEAST_MICROSECONDS = 50_000;
const WARM_UP_MICROSECONDS = 700_000;

function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

async function timeBatch(job: () => unknown, runs: number): Promise<number> {
  const start = cpuMicroseconds();
  for (let run = 0; run < runs; run++) {
    const result = job();
    if (result instanceof Promise) await result;
  }
  return cpuMicroseconds() - start;
}

/** The median of five batches, after a warm-up in which the compiler does its work. */
async function microsecondsEach(job: () => unknown): Promise<number> {
  for (const start = cpuMicroseconds(); cpuMicroseconds() - start < WARM_UP_MICROSECONDS;)
    await timeBatch(job, 10);
  let runs = 1;
  while ((await timeBatch(job, runs)) < LEAST_MICROSECONDS) runs *= 2;
  const times: number[] = [];
  while (times.length < 5) times.push(await timeBatch(job, runs));
  return times.sort((a, b) => a - b)[2]! / runs;
}

/** A choice that is spread over the legal actions, and costs nothing to make. */
function pick(state: State): Action {
  const actions = legalActions(state);
  return actions[(7 + 31 * state.players[state.turn]!.score) % actions.length]!;
}

function jobsOn(size: (typeof BOARDS)[number]): Record<string, () => unknown> {
  const start = createGame({ board: createBoard({ ...size, seed: 11 }) });
  const actions: Action[] = [];
  for (let state = start; !isOver(state); state = apply(state, actions.at(-1)!)) {
    actions.push(pick(state));
  }
  const placed = 2 * start.penguinsEach;
  const state = actions.slice(0, placed).reduce(apply, start);
  const json = formatState(state);
  const setup = setupOf(start, [{ name: 'Ada' }, { name: 'Bo' }]);
  const save = createSave({ rules: start.rules, setup, actions });
  const text = formatSave(save);
  return {
    'createGame, with dealing': () => createGame({ board: createBoard({ ...size, seed: 12 }) }),
    apply: () => apply(state, actions[placed]!),
    legalActions: () => legalActions(state),
    isOver: () => isOver(state),
    standings: () => standings(state),
    'all children of a tree node': () => [...gameTree(state).children()],
    parseState: () => parseState(json),
    'formatSave, whole game': () => formatSave(save),
    'parseSave, whole game': () => parseSave(text),
    'referee, whole game': () => referee(start, [{ act: pick }, { act: pick }]),
    renderState: () => renderState(state),
  };
}

export async function benchFeatures(): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  for (const size of BOARDS) {
    for (const [feature, job] of Object.entries(jobsOn(size))) {
      const cost = Number((await microsecondsEach(job)).toPrecision(2));
      table[feature] = { ...table[feature], [`${size.rows} × ${size.columns}`]: cost };
    }
  }
  console.log('The immutable API, in µs of CPU time a call');
  console.table(table);
}
