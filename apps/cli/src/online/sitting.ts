// Taking part in an online game, from the first drawing to the end.
import { once } from 'node:events';
import type { Connection } from '@games/client';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { plain } from '../shell/plain.js';
import type { Saved, SavedKind } from '../shell/saves.js';
import { look, refusalOf, whileAt } from './follow.js';
import type { Bot, OnlineGame, Table, Wish } from './online-game.js';
import { namesOf } from './status.js';

type AnyTable = Table<unknown, Saved | undefined>;

export interface OnlineSitting {
  readonly connection: Connection;
  readonly kind: SavedKind;
  readonly game: OnlineGame;
  readonly dialogue: Dialogue;
  /** Whether a person is at the keyboard. A pipe is read only when its seat must act. */
  readonly interactive: boolean;
  readonly bot: Bot | undefined;
  readonly report: (note: string) => void;
}

/** Thrown through whatever question was open. */
class Resigning extends Error {}

const isPlaying = ({ seat, shared, remaining }: AnyTable) =>
  seat !== null && (shared || remaining.includes(seat));

const mustAct = ({ seat, shared, toAct, over }: AnyTable) =>
  seat !== null && (shared ? !over : toAct.includes(seat));

/** A person at the keyboard may mend a sheet out of turn, and a shared one also after its end. */
const mayMend = ({ game, interactive, bot }: OnlineSitting, table: AnyTable) =>
  game.isMendable === true &&
  interactive &&
  !bot &&
  isPlaying(table) &&
  (table.shared || !table.over);

/** The dialogue for one state of the game, in which `resign` answers any question. */
function dialogueAt(
  { dialogue }: OnlineSitting,
  table: AnyTable,
  movedOn: AbortSignal,
  refusal: string | undefined,
): Dialogue {
  let unsaid = refusal;
  return dialogue.through(async (prompt, answers) => {
    if (unsaid !== undefined) dialogue.screen.complain(plain(unsaid));
    unsaid = undefined;
    const answer = await answers.next(prompt, movedOn);
    if (/^\s*resign\s*$/i.test(answer) && isPlaying(table)) throw new Resigning();
    return answer;
  });
}

async function wait(
  sitting: OnlineSitting,
  table: AnyTable,
  asking: Dialogue,
  until: AbortSignal,
): Promise<void> {
  if (!sitting.interactive) {
    await once(until, 'abort');
    return;
  }
  const waiting = `Waiting for ${namesOf(table, table.toAct)}`;
  asking.screen.show(sitting.game.draw(table, asking.screen));
  const words = isPlaying(table) ? ['resign', 'quit'] : ['quit'];
  await asking.ask(`${waiting} (or ${words.join(', ')}):`, () => {
    throw new InputError(`${waiting}. Meanwhile you can only ${words.join(' or ')}.`);
  });
}

/** What the seat wants, or `undefined` if the game moves on first. */
function wishAt(
  sitting: OnlineSitting,
  table: AnyTable,
  refusal: string | undefined,
): Promise<Wish | 'resign' | undefined> {
  const { connection, game, dialogue, bot } = sitting;
  return whileAt(connection, table.version, async (movedOn) => {
    const asking = dialogueAt(sitting, table, movedOn, refusal);
    try {
      if (bot && mustAct(table)) {
        // A bot's actions are legal, so the same ones again would fare no better.
        if (refusal !== undefined) throw new InputError(refusal);
        if (sitting.interactive) dialogue.screen.show(game.draw(table, dialogue.screen));
        return await dialogue.during(bot.choose(table));
      }
      if (mustAct(table) || mayMend(sitting, table)) return await game.ask(table, asking);
      await wait(sitting, table, asking, movedOn);
      return undefined;
    } catch (error) {
      if (!(error instanceof Resigning)) throw error;
      if (table.shared || table.over) return 'resign';
      return (await dialogue.confirm('Give up this game?')) ? 'resign' : undefined;
    }
  });
}

/** Sends a wish, and gives the server's refusal if there is one. */
async function send(
  connection: Connection,
  table: AnyTable,
  wish: Exclude<Wish, 'done'> | 'resign',
): Promise<string | undefined> {
  if (wish === 'resign') return refusalOf(connection.resign());
  if (wish === 'undo') return refusalOf(connection.undo());
  for (const [sent, action] of wish.entries()) {
    // On a shared sheet, another scorer may have entered the rest already.
    if (table.shared && connection.current().snapshot.version !== table.version + sent) break;
    const refusal = await refusalOf(connection.act(action));
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

/** Plays or watches to the end, and gives the game as it ended. */
export async function sit(sitting: OnlineSitting): Promise<AnyTable> {
  const { connection, kind, game, dialogue, bot } = sitting;
  let table = await dialogue.during(look(connection, kind, undefined));
  let refusal: string | undefined;
  while (!table.over || mayMend(sitting, table)) {
    const wish = await wishAt(sitting, table, refusal);
    if (wish === 'done') break;
    refusal = wish && (await dialogue.during(send(connection, table, wish)));
    // What was typed for the last ball must not be taken for the next.
    if (!wish && table.shared) dialogue.forgetTyping();
    if (bot && refusal !== undefined) await dialogue.during(connection.refresh());
    const before = table;
    table = await dialogue.during(look(connection, kind, before));
    if (bot && table.version !== before.version) refusal = undefined;
    for (const note of game.news(before, table)) sitting.report(note);
  }
  return table;
}
