// One of several devices that keep a shared sheet. An entry shows at once, and waits in an outbox,
// which outlives a reload, until the server has it. Each was made on a certain step of the sheet,
// and is sent only while the sheet is still there: otherwise it could land in the wrong box.
// What other pages of this browser have left unsent follows, by the same rule.
import type { Connection, OnlineError } from '@games/client';
import type { SharedOffer } from '../../shell/play/offer.js';
import type { History } from '../../shell/play/table.js';
import { messageOf, notify } from '../../shell/ui/messages.js';
import { isAbandoned, report } from './report.js';
import { UnsentEntries, type UnsentEntry } from './unsent-entries.js';

/** For how long after another device's entry the same one here is taken for its echo. */
const echoMs = 1_500;

/** For how long after the server is back another tab, if it is open, is left to send its own. */
const graceMs = 10_000;

const OUTDATED = 'Someone else got there first.';

type Entry = UnsentEntry & { settle?: (isStored: boolean) => void };

/** The sheet as this device shows it, with the entries that are on their way. */
interface Sheet {
  readonly view: unknown;
  readonly unsent: number;
  readonly history: History;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export class Scorer {
  readonly #stored: UnsentEntries;
  readonly #connection: Connection;
  readonly #offer: SharedOffer;
  readonly #listeners = new Set<() => void>();
  #outbox: Entry[] = [];
  /** The boxes of other pages that are to be sent after the outbox. */
  #left: string[] = [];
  /** How many entries have been dropped since the sending began. One warning counts them all. */
  #dropped = 0;
  #isSending = false;
  #drained = Promise.resolve();
  /** The last Undo that is on its way. It gives the step that it leaves, unless it fails. */
  #undoing: Promise<number | undefined> | undefined;
  #sheet: Sheet;
  /** What this device has undone, the latest last, each with the step that it would follow. */
  #undone: { action: unknown; step: number }[] = [];
  #heard: { action: unknown; at: number } | undefined;

  constructor(id: string, connection: Connection, offer: SharedOffer) {
    this.#stored = new UnsentEntries(id);
    this.#connection = connection;
    this.#offer = offer;
    this.#sheet = this.#draw();
  }

  readonly current = (): Sheet => this.#sheet;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Sends what other pages left, and follows the sheet until the returned function is called. */
  start(): () => void {
    let step = this.#step;
    let wasConnected = this.#connection.current().connected;
    let grace: ReturnType<typeof setTimeout> | undefined;
    this.#sendLeft(this.#stored.others());
    const unsubscribe = this.#connection.subscribe(() => {
      const { connected } = this.#connection.current();
      if (connected !== wasConnected) {
        clearTimeout(grace);
        const boxes = this.#stored.others();
        if (connected) grace = setTimeout(() => this.#sendLeft(boxes), graceMs);
      }
      wasConnected = connected;

      const last = this.#server.steps?.last;
      const isOthers = this.#step > step && this.#outbox.length === 0;
      if (isOthers && last && 'action' in last) {
        this.#heard = { action: last.action, at: Date.now() };
        this.#undone = [];
      }
      step = this.#step;
      this.#changed();
    });
    return () => {
      clearTimeout(grace);
      unsubscribe();
    };
  }

  /** Resolves to whether the sheet has the action. */
  enter(action: unknown): Promise<boolean> {
    // The box on show is about to go, and the entry would land in the one before it.
    if (this.#undoing) {
      notify('Undo is still on its way. Enter that again when it shows.');
      return Promise.resolve(false);
    }
    const heard = this.#heard;
    if (heard && Date.now() - heard.at < echoMs && this.#offer.repeats(heard.action, action)) {
      notify('Someone else has just entered that.');
      return Promise.resolve(false);
    }
    this.#undone = [];
    return this.#post(action);
  }

  get #server() {
    return this.#connection.current().snapshot;
  }

  get #step(): number {
    return this.#server.steps?.count ?? 0;
  }

  /** The step that the next entry follows. */
  get #stepOnShow(): number {
    const last = this.#outbox.at(-1);
    return last ? last.step + 1 : this.#step;
  }

  #post(action: unknown): Promise<boolean> {
    this.#heard = undefined;
    return new Promise((settle) => {
      const view = this.#offer.predict(this.#sheet.view, action);
      this.#setOutbox([...this.#outbox, { action, step: this.#stepOnShow, view, settle }]);
      this.#send();
    });
  }

  #send(): void {
    if (!this.#isSending) this.#drained = this.#drain();
  }

  #sendLeft(boxes: string[]): void {
    this.#left = boxes;
    this.#send();
  }

  /** The entry to send next. An Undo on its way would move the sheet from under a box taken over. */
  #next(): Entry | undefined {
    while (this.#outbox.length === 0 && this.#left.length > 0 && !this.#undoing)
      this.#setOutbox(this.#stored.takeOver(this.#left.shift()!));
    return this.#outbox[0];
  }

  async #drain(): Promise<void> {
    this.#isSending = true;
    this.#dropped = 0;
    for (let next = this.#next(); next; next = this.#next()) {
      if (next.step !== this.#step) {
        this.#reconcile(OUTDATED);
        continue;
      }
      try {
        await this.#connection.act(next.action);
        this.#settle(1, true);
      } catch (error) {
        if (isAbandoned(error)) break;
        const isOutdated = (error as OnlineError).code === 'outdated';
        this.#reconcile(isOutdated ? OUTDATED : messageOf(error));
      }
    }
    this.#isSending = false;
  }

  /** The sheet has moved on without the first entry. If it shows the same, that was entered there. */
  #reconcile(reason: string): void {
    const entered = this.#outbox.findLastIndex(({ view }) => isSame(view, this.#server.view)) + 1;
    if (entered > 0) {
      const rest = this.#outbox
        .slice(entered)
        .map((entry, index) => ({ ...entry, step: this.#step + index }));
      this.#outbox = [...this.#outbox.slice(0, entered), ...rest];
      this.#settle(entered, true);
      return;
    }
    const { length } = this.#outbox;
    this.#dropped += length;
    const lost = this.#dropped === 1 ? 'entry' : `${this.#dropped} entries`;
    notify(`${reason} Check whether the sheet has your last ${lost}.`, 'error');
    this.#settle(length, false);
  }

  #settle(count: number, isStored: boolean): void {
    const settled = this.#outbox.slice(0, count);
    this.#setOutbox(this.#outbox.slice(count));
    for (const { settle } of settled) settle?.(isStored);
  }

  #setOutbox(entries: Entry[]): void {
    this.#outbox = entries;
    this.#stored.keep(entries);
    this.#changed();
  }

  /** The first entry may have reached the server already, but those behind it have not. */
  readonly #undo = (): boolean => {
    const unsent = this.#outbox.length > 1 ? this.#outbox.at(-1) : undefined;
    if (unsent) {
      this.#undone.push(unsent);
      this.#setOutbox(this.#outbox.slice(0, -1));
      unsent.settle?.(false);
    } else {
      const undoing = this.#undoOnServer(this.#undoing ?? this.#stepOnShow).finally(() => {
        if (this.#undoing === undoing) this.#undoing = undefined;
        this.#send();
        this.#changed();
      });
      this.#undoing = undoing;
      this.#changed();
    }
    return true;
  };

  async #undoOnServer(from: number | Promise<number | undefined>): Promise<number | undefined> {
    const wanted = await from;
    await this.#drained;
    const last = this.#server.steps?.last;
    if (!wanted || this.#step !== wanted || !(await report(this.#connection.undo())))
      return undefined;
    if (last && 'action' in last) this.#undone.push({ action: last.action, step: wanted - 1 });
    return wanted - 1;
  }

  readonly #redo = (): boolean => {
    void this.#post(this.#undone.pop()!.action);
    return true;
  };

  #draw(): Sheet {
    const { connected } = this.#connection.current();
    const canUndo = this.#outbox.length > 1 || (connected && this.#stepOnShow > 0);
    const canRedo = !this.#undoing && this.#undone.at(-1)?.step === this.#stepOnShow;
    return {
      view: this.#outbox.at(-1)?.view ?? this.#server.view,
      unsent: this.#outbox.length,
      history: { undo: canUndo ? this.#undo : undefined, redo: canRedo ? this.#redo : undefined },
    };
  }

  #changed(): void {
    const sheet = this.#draw();
    // The server's copy of what is on show already must not reset a half-made entry.
    this.#sheet = isSame(sheet.view, this.#sheet.view)
      ? { ...sheet, view: this.#sheet.view }
      : sheet;
    for (const listener of this.#listeners) listener();
  }
}
