// Under which name someone joins.
import type { Snapshot } from '@games/client';
import type { Dialogue } from '../shell/dialogue.js';
import { UsageError } from '../shell/errors.js';
import { checkNamesDiffer, nameKey } from '../shell/names.js';
import { plain } from '../shell/plain.js';

/** A seat that this computer holds already. */
export interface Holder {
  readonly name: string;
  readonly bot: boolean;
}

/** The options that would return to each of these seats. */
export const optionsFor = (held: readonly Holder[]): string =>
  held.map(({ name }) => `--name "${name}"`).join(' or ');

/** The name that is given, or of the person who has joined from here. Else `dialogue` asks for one. */
export async function nameFor(
  given: string | undefined,
  { seats }: Snapshot,
  held: readonly Holder[],
  dialogue: Dialogue | undefined,
): Promise<string> {
  const people = held.filter(({ bot }) => !bot);
  if (given === undefined && people.length > 1) {
    throw new UsageError(`This computer holds several seats here. Give ${optionsFor(people)}.`);
  }
  const known = given?.trim() ?? people[0]?.name;
  const vacancy = seats.find(({ free }) => free);
  if (!vacancy) return known ?? 'Player';

  const checked = (name: string) => {
    const isReturning = held.some((holder) => nameKey(holder.name) === nameKey(name));
    for (const seat of seats) if (!isReturning && !seat.free) checkNamesDiffer([seat.name, name]);
    return name;
  };
  if (known !== undefined || !dialogue) return checked(known ?? vacancy.name);
  const question = `Your name [${plain(vacancy.name)}]:`;
  return dialogue.ask(question, (answer) => checked(answer === '' ? vacancy.name : answer));
}
