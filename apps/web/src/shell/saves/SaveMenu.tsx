import { Download, Link } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { download } from '../files.js';
import { MenuContext, type MenuItem } from '../play/GameMenu.js';
import { href } from '../route.js';
import { Dialog } from '../ui/Dialog.js';
import { LinkField } from '../ui/LinkField.js';
import { messageOf, notify } from '../ui/messages.js';
import type { Format, Save } from './format.js';
import { encodeLink } from './link.js';

interface SharedLink {
  readonly url: string;
  readonly readOnly: boolean;
}

interface Props<S extends Save> {
  format: Format<S>;
  save: S;
  children: ReactNode;
}

/** Gives the `GameMenu` inside it the entries for a game on this device: share and download. */
export function SaveMenu<S extends Save>({ format, save, children }: Props<S>) {
  const [link, setLink] = useState<SharedLink>();

  async function share() {
    const view = format.view?.(save);
    const payload = await encodeLink(view ?? format.format(save));
    const address = href(format.game, view === undefined ? 'link' : 'view', payload);
    setLink({ url: new URL(address, location.href).href, readOnly: view !== undefined });
  }

  const fileName = `${format.game}-${save.savedAt.slice(0, 10)}-${save.id.slice(0, 4)}.json`;
  const items: MenuItem[] = [
    {
      label: 'Share a link',
      icon: Link,
      onSelect: () => void share().catch((error: unknown) => notify(messageOf(error), 'error')),
    },
    { label: 'Download', icon: Download, onSelect: () => download(fileName, format.format(save)) },
  ];

  return (
    <MenuContext value={{ game: format.game, items }}>
      {children}
      {link && <ShareDialog {...link} onClose={() => setLink(undefined)} />}
    </MenuContext>
  );
}

function ShareDialog({ url, readOnly, onClose }: SharedLink & { onClose: () => void }) {
  const hint = readOnly
    ? 'This link is for watching. It holds the game so far, and nothing that is still hidden.'
    : 'The whole game is in the link. Whoever opens it gets a copy of their own.';

  return (
    <Dialog title="Share a link" onClose={onClose}>
      <LinkField url={url} hint={hint} onDone={onClose} />
    </Dialog>
  );
}
