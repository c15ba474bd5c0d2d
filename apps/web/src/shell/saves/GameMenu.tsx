import { Copy, Download, Link, Menu, Plus, Share2, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { download } from '../files.js';
import { go, href } from '../route.js';
import { Button, IconButton } from '../ui/Button.js';
import { copyText } from '../ui/clipboard.js';
import { Dialog } from '../ui/Dialog.js';
import { TextField } from '../ui/Field.js';
import { messageOf, notify } from '../ui/messages.js';
import type { Save } from './format.js';
import { encodeLink } from './link.js';
import type { OpenGame } from './Saved.js';

interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly onSelect: () => void;
}

interface SharedLink {
  readonly url: string;
  readonly readOnly: boolean;
}

interface Props<S extends Save> {
  game: OpenGame<S>;
  /** The game's own entries, shown first. */
  items?: readonly MenuItem[];
}

/** The menu in a game's header: share, download, new game. */
export function GameMenu<S extends Save>({ game: { format, save }, items = [] }: Props<S>) {
  const [open, setOpen] = useState(false);
  const [link, setLink] = useState<SharedLink>();

  async function share() {
    const view = format.view?.(save);
    const payload = await encodeLink(view ?? format.format(save));
    const address = href(format.game, view === undefined ? 'link' : 'view', payload);
    setLink({ url: new URL(address, location.href).href, readOnly: view !== undefined });
  }

  const fileName = `${format.game}-${save.savedAt.slice(0, 10)}-${save.id.slice(0, 4)}.json`;
  const entries: MenuItem[] = [
    ...items,
    {
      label: 'Share a link',
      icon: Link,
      onSelect: () => void share().catch((error: unknown) => notify(messageOf(error), 'error')),
    },
    { label: 'Download', icon: Download, onSelect: () => download(fileName, format.format(save)) },
    { label: 'New game', icon: Plus, onSelect: () => go(href(format.game)) },
  ];

  return (
    <>
      <IconButton icon={Menu} label="Game menu" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Game menu" onClose={() => setOpen(false)}>
          <div className="menu">
            {entries.map(({ label, icon, onSelect }) => (
              <Button
                key={label}
                variant="quiet"
                icon={icon}
                onClick={() => {
                  setOpen(false);
                  onSelect();
                }}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {link && <ShareDialog {...link} onClose={() => setLink(undefined)} />}
    </>
  );
}

function ShareDialog({ url, readOnly, onClose }: SharedLink & { onClose: () => void }) {
  const copy = () => {
    onClose();
    copyText(url, 'Link');
  };
  // The promise is rejected when the user closes the share sheet.
  const send = () => void navigator.share({ url }).then(onClose, () => undefined);
  const hint = readOnly
    ? 'This link is for watching. It holds the game so far, and nothing that is still hidden.'
    : 'The whole game is in the link. Whoever opens it gets a copy of their own.';

  return (
    <Dialog title="Share a link" onClose={onClose}>
      <TextField label="Link" value={url} hint={hint} readOnly onFocus={(e) => e.target.select()} />
      <div className="row">
        <Button variant="primary" icon={Copy} onClick={copy}>
          Copy link
        </Button>
        {'share' in navigator && (
          <Button icon={Share2} onClick={send}>
            Send
          </Button>
        )}
      </div>
    </Dialog>
  );
}
