import { FolderOpen } from 'lucide-react';
import { useCatalog } from '../catalog.js';
import { FileButton } from '../ui/Button.js';
import { openText } from './open.js';

/** Opens a save that was downloaded here or written by the command line. */
export function OpenButton({ game }: { game?: string }) {
  const catalog = useCatalog();
  const open = async (file: File) => openText(catalog, await file.text(), { game });
  return (
    <FileButton icon={FolderOpen} accept=".json,application/json" onFile={open}>
      Open a saved game
    </FileButton>
  );
}
