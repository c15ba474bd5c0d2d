import { createSave } from '@games/bowling/save';

/** A one-bowler save with these balls, saved at this minute. */
export function bowled(balls, minute = 0) {
  return createSave({
    id: 'one',
    savedAt: new Date(Date.UTC(2026, 0, 1, 20, minute)).toISOString(),
    setup: { seats: [{ name: 'Ada' }] },
    actions: balls.map((result) => ({ type: 'bowl', player: 0, result })),
  });
}
