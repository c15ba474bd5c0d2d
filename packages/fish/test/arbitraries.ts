import fc from 'fast-check';
import { presets } from '../src/game/rules.js';
import { colors, type Position, type State } from '../src/game/state.js';
import { isFinal } from './model.js';

/** Rectangular boards on which about one cell in five is a hole. */
export const boards = ({ rows = 8, columns = 4 } = {}) =>
  fc
    .tuple(fc.integer({ min: 1, max: rows }), fc.integer({ min: 1, max: columns }))
    .chain(([height, width]) => {
      const cell = fc.constantFrom(1, 1, 1, 2, 2, 3, 4, 5, 0, 0);
      const row = fc.array(cell, { minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    });

/**
 * Positions after placement, under either preset, with any seat to act. Penguins stand anywhere
 * and their counts may differ, so stuck players and finished games are common.
 */
export const positions = ({
  rows = 8,
  columns = 4,
  minPlayers = 2,
  maxPlayers = 4,
  penguins = 2,
} = {}): fc.Arbitrary<State> =>
  fc.noBias(
    boards({ rows, columns }).chain((board) => {
      const tiles = board.flatMap((cells, row) =>
        cells.flatMap((fish, column): Position[] => (fish > 0 ? [[row, column]] : [])),
      );
      const seat = fc.record({
        count: fc.integer({ min: 1, max: penguins }),
        score: fc.nat(6),
        tiles: fc.nat(3),
      });
      return fc
        .record({
          rules: fc.constantFrom(presets.course, presets.boxed),
          seats: fc.array(seat, { minLength: minPlayers, maxLength: maxPlayers }),
          shuffled: fc.shuffledSubarray(tiles, { minLength: tiles.length }),
          turn: fc.nat(11),
        })
        .map(({ rules, seats, shuffled, turn }) => {
          const free = [...shuffled];
          const state: State = {
            rules,
            phase: 'moving',
            board,
            players: seats.map(({ count, score, tiles }, index) => ({
              color: colors[index],
              score,
              tiles,
              penguins: free.splice(0, count),
            })),
            turn: turn % seats.length,
            penguinsEach: 6 - seats.length,
            removed: [],
          };
          return isFinal(state) ? { ...state, phase: 'over' } : state;
        });
    }),
  );
