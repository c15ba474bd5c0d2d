import { createGame, presets, type Seat, type Variant } from '@games/bowling';
import { createSave, type SavedGame } from '@games/bowling/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { checkNamesDiffer } from '../shell/names.js';
import type { PlayOptions } from '../shell/options.js';

export interface BowlingPlayOptions extends PlayOptions {
  readonly variant?: Variant;
  readonly handicaps?: readonly string[];
  readonly teams?: readonly string[];
  readonly forward?: boolean;
}

type List = readonly string[] | undefined;

const SOLO = ['Bowler'];

/** The seats, checked by the engine. An empty item in a list means none. */
export function seatsOf(names: readonly string[], handicaps: List, teams: List): readonly Seat[] {
  const bowlers = names.length > 0 ? names : SOLO;
  for (const [what, list] of Object.entries({ handicaps, teams })) {
    if (list && list.length !== bowlers.length) {
      throw new InputError(
        `Give as many ${what} as bowlers, with commas between: ${bowlers.length}, not ${list.length}.`,
      );
    }
  }
  const seats = bowlers.map((name, i) => {
    const handicap = handicaps?.[i] ?? '';
    if (!/^\d*$/.test(handicap))
      throw new InputError(`A handicap is a whole number, not "${handicap}".`);
    return {
      name,
      ...(teams?.[i] && { team: teams[i] }),
      ...(handicap && { handicap: Number(handicap) }),
    };
  });
  const checked = createGame({ seats }).seats;
  checkNamesDiffer(bowlers);
  return checked;
}

/** An empty sheet for tonight, by the local calendar. */
export function newSheet(rules: Variant | undefined, seats: readonly Seat[]): SavedGame {
  const now = new Date();
  const night = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
  return createSave({ rules, setup: { seats, night } });
}

/** Asks for a list, until `check` accepts it. */
function askList(
  dialogue: Dialogue,
  question: string,
  check: (list: List) => unknown,
): Promise<List> {
  return dialogue.ask(question, (answer) => {
    const list = answer === '' ? undefined : answer.split(',').map((item) => item.trim());
    check(list);
    return list;
  });
}

/** A new game from a person's answers, for what the options leave open. */
export async function askForGame(
  dialogue: Dialogue,
  options: BowlingPlayOptions,
): Promise<SavedGame> {
  let { handicaps, teams } = options;
  const who = 'Bowlers, with commas between [Bowler]:';
  const names =
    (await askList(dialogue, who, (list) => seatsOf(list ?? [], handicaps, teams))) ?? SOLO;
  const rules =
    options.variant ??
    (await dialogue.choose('Game', Object.keys(presets) as Variant[], 'ten-pin'));
  if (names.length > 1) {
    handicaps ??= await askList(dialogue, 'Their handicaps [none]:', (list) =>
      seatsOf(names, list, teams),
    );
  }
  if (names.length > 2) {
    teams ??= await askList(dialogue, 'Their teams [none]:', (list) =>
      seatsOf(names, handicaps, list),
    );
  }
  return newSheet(rules, seatsOf(names, handicaps, teams));
}
