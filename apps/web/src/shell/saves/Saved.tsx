import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { download } from '../files.js';
import { read, useStored, write } from '../storage.js';
import { Button } from '../ui/Button.js';
import { messageOf, notify } from '../ui/messages.js';
import { Problem } from '../ui/Page.js';
import type { Format, Save } from './format.js';
import { entryOf, keyOf, pack, unpack } from './shelf.js';

/**
 * A saved game being played. Each change is stored at once and says whether it was made. It is
 * not if it is illegal, or if `save` is no longer the latest, so make one call for each event.
 */
export interface OpenGame<S extends Save> {
  readonly format: Format<S>;
  readonly save: S;
  readonly act: (...actions: S['actions'][number][]) => boolean;
  /** Drops the last `count` actions. */
  readonly undo: (count?: number) => boolean;
  readonly change: (fields: Partial<S>) => boolean;
}

/** This tab's last write, which needs no parsing and checking when it comes back. */
let written: { stored: string; save: Save } | undefined;

function open<S extends Save>(format: Format<S>, id: string, stored: string): OpenGame<S> {
  const key = keyOf(format, id);
  const save = written?.stored === stored ? (written.save as S) : unpack(format, stored);

  function change(fields: Partial<S> | Partial<Save>): boolean {
    if (read(key) !== stored) return false;
    try {
      const next = { ...save, ...fields, savedAt: new Date().toISOString() };
      written = { stored: pack(format, next), save: next };
      write(key, written.stored);
      return true;
    } catch (error) {
      notify(messageOf(error), 'error');
      return false;
    }
  }

  return {
    format,
    save,
    change,
    act: (...actions) => change({ actions: [...save.actions, ...actions] }),
    undo: (count = 1) =>
      change({ actions: save.actions.slice(0, Math.max(0, save.actions.length - count)) }),
  };
}

interface Props<S extends Save> {
  format: Format<S>;
  id: string;
  children: (game: OpenGame<S>) => ReactNode;
}

/** Shows the saved game `id`, following other tabs, or says why it cannot. */
export function Saved<S extends Save>({ format, id, children }: Props<S>) {
  const stored = useStored(keyOf(format, id));
  const game = useMemo(() => {
    try {
      return stored === undefined ? undefined : open(format, id, stored);
    } catch (error) {
      return messageOf(error);
    }
  }, [format, id, stored]);

  if (stored === undefined || game === undefined) {
    return (
      <Problem title="This game is not on this device">
        Games stay in the browser where they were played. To bring one here, choose “Share a link”
        or “Download” in its menu.
      </Problem>
    );
  }
  if (typeof game !== 'string') return children(game);

  const rescue = () => download(`${format.game}-damaged.json`, entryOf(stored)?.text ?? stored);
  return (
    <Problem
      title="This game cannot be read"
      actions={
        <Button icon={Download} onClick={rescue}>
          Download it as it is
        </Button>
      }
    >
      {game} It has been left untouched.
    </Problem>
  );
}
