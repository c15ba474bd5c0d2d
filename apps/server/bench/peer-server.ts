// boardgame.io's server, in memory, with Fish written plainly in the way that its guide shows.
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { Game, MoveFn } from 'boardgame.io';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { Server } =
  require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');

type Tile = [row: number, column: number];

interface Ice {
  board: number[][];
  penguins: Tile[][];
  scores: number[];
}

const INVALID = 'INVALID_MOVE';
const STEPS = [
  [-2, 0],
  [-1, 1],
  [1, 1],
  [2, 0],
  [1, -1],
  [-1, -1],
] as const;

const same = (a: Tile, b: Tile) => a[0] === b[0] && a[1] === b[1];

const isFree = ({ board, penguins }: Ice, tile: Tile) =>
  Boolean(board[tile[0]]?.[tile[1]]) && !penguins.some((own) => own.some((at) => same(at, tile)));

function next([row, column]: Tile, [down, across]: (typeof STEPS)[number]): Tile {
  return [row + down, (2 * column + (row % 2) + across) >> 1];
}

function reaches(ice: Ice, from: Tile, to: Tile): boolean {
  return STEPS.some((step) => {
    for (let at = next(from, step); isFree(ice, at); at = next(at, step)) {
      if (same(at, to)) return true;
    }
    return false;
  });
}

const canAct = (ice: Ice, seat: number) =>
  ice.penguins[seat]!.length < 4 ||
  ice.penguins[seat]!.some((at) => STEPS.some((step) => isFree(ice, next(at, step))));

const place: MoveFn<Ice> = ({ G, ctx }, at: Tile) => {
  const own = G.penguins[ctx.playOrderPos]!;
  if (own.length === 4 || !isFree(G, at)) return INVALID;
  own.push(at);
  return undefined;
};

const move: MoveFn<Ice> = ({ G, ctx }, from: Tile, to: Tile) => {
  const own = G.penguins[ctx.playOrderPos]!;
  const index = own.findIndex((at) => same(at, from));
  if (index < 0 || !reaches(G, from, to)) return INVALID;
  G.scores[ctx.playOrderPos]! += G.board[from[0]]![from[1]]!;
  G.board[from[0]]![from[1]] = 0;
  own[index] = to;
  return undefined;
};

const fish: Game<Ice> = {
  name: 'fish',
  setup: (_, board: number[][]) => ({ board, penguins: [[], []], scores: [0, 0] }),
  moves: { place, move },
  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: {
      first: () => 0,
      next: ({ G, ctx: { playOrderPos: seat } }) => (canAct(G, 1 - seat) ? 1 - seat : seat),
    },
  },
  endIf: ({ G }) => (canAct(G, 0) || canAct(G, 1) ? undefined : { scores: G.scores }),
};

const server = Server({ games: [fish], origins: [] });
// Left to itself, it would listen on every network.
const { app } = server;
const listen = app.listen.bind(app);
Object.assign(app, {
  listen: (port: number, ready: () => void) => listen(port, '127.0.0.1', ready),
});
const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
