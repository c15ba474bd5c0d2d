import { Trash2, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { catalog, isGameName } from '../catalog.js';
import { Emblem } from '../look/Emblem.js';
import { remove } from '../storage.js';
import { Button, IconButton } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { announce } from '../ui/messages.js';
import type { Shelved } from './shelf.js';

const pageSize = 12;

function describe({ game, entry }: Shelved): { title: string; detail: string } {
  const name = isGameName(game) ? catalog[game].title : 'Unknown game';
  if (!entry) return { title: 'Damaged save', detail: `${name} · cannot be read` };
  const day = new Date(entry.savedAt).toLocaleDateString('en', { month: 'short', day: 'numeric' });
  return { title: entry.title, detail: `${name} · ${entry.status} · ${day}` };
}

/** Saved games as links, each with a way to delete it. */
export function ShelfList({ items }: { items: readonly Shelved[] }) {
  const [doomed, setDoomed] = useState<Shelved>();
  const [shown, setShown] = useState(pageSize);
  const close = () => setDoomed(undefined);

  return (
    <>
      <ul className="shelf">
        {items.slice(0, shown).map((item) => {
          const { title, detail } = describe(item);
          return (
            <li key={item.key} data-game={item.game}>
              <a href={item.address}>
                <span className="shelf-emblem">
                  {item.entry && isGameName(item.game) ? (
                    <Emblem game={item.game} />
                  ) : (
                    <TriangleAlert />
                  )}
                </span>
                <strong>{title}</strong>
                <span className="muted">{detail}</span>
              </a>
              <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setDoomed(item)} />
            </li>
          );
        })}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + 4 * pageSize)}>
          Show more ({items.length - shown})
        </Button>
      )}
      {doomed && (
        <Dialog title="Delete this game?" onClose={close}>
          <p>
            <strong>{describe(doomed).title}</strong> ({describe(doomed).detail}) will be gone from
            this device for good.
          </p>
          <div className="row">
            <Button onClick={close}>Keep it</Button>
            <Button
              variant="danger"
              icon={Trash2}
              onClick={() => {
                close();
                remove(doomed.key);
                announce('Deleted.');
              }}
            >
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
