import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../ui/Button.js';
import type { History } from './table.js';

/** Undo and Redo, for a page's header. Both keep their places, so neither moves under a thumb. */
export function UndoRedo({ history: { undo, redo } }: { history: History }) {
  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={() => undo?.()} />
      <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={() => redo?.()} />
    </>
  );
}
