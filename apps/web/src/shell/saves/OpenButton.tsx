import { FolderOpen } from 'lucide-react';
import type { GameName } from '../catalog.js';
import { FileButton } from '../ui/Button.js';
import { openText } from './open.js';

/** Opens a save that was downloaded here or written by the command line. */
export function OpenButton({ game }: { game?: GameName }) {
  const open = async (file: File) => openText(await file.text(), { game });
  return (
    <FileButton icon={FolderOpen} accept=".json,application/json" onFile={open}>
      Open a saved game
    </FileButton>
  );
}
