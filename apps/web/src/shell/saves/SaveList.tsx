import { Trash2, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { findGame, nounOf, useCatalog, type Catalog } from '../catalog.js';
import { Emblem } from '../ui/art.js';
import { Button, IconButton } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { announce } from '../ui/messages.js';
import { deleteSave, type StoredSave } from './store.js';

const pageSize = 12;

function describe(
  catalog: Catalog,
  { game, entry }: StoredSave,
): { title: string; detail: string } {
  const name = findGame(catalog, game)?.title ?? 'Unknown game';
  if (!entry) return { title: 'Damaged save', detail: `${name} · cannot be read` };
  const day = new Date(entry.savedAt).toLocaleDateString('en', { month: 'short', day: 'numeric' });
  return { title: entry.title, detail: `${name} · ${entry.status} · ${day}` };
}

/** Saved games as links, each with a way to delete it. */
export function SaveList({ items }: { items: readonly StoredSave[] }) {
  const catalog = useCatalog();
  const [doomed, setDoomed] = useState<StoredSave>();
  const [shown, setShown] = useState(pageSize);

  return (
    <>
      <ul className="saves">
        {items.slice(0, shown).map((item) => {
          const { title, detail } = describe(catalog, item);
          const game = findGame(catalog, item.game);
          return (
            <li key={item.key} data-game={item.game}>
              <a href={item.address}>
                <span className="save-emblem">
                  {item.entry && game ? <Emblem game={game} /> : <TriangleAlert />}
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
        <Confirm
          title={`Delete this ${nounOf(catalog, doomed)}?`}
          no="Keep it"
          yes="Delete"
          icon={Trash2}
          onYes={() => {
            deleteSave(catalog, doomed);
            announce('Deleted.');
          }}
          onClose={() => setDoomed(undefined)}
        >
          <strong>{describe(catalog, doomed).title}</strong> ({describe(catalog, doomed).detail})
          will be gone from this device for good.
        </Confirm>
      )}
    </>
  );
}
