import { BookOpen, Menu, Plus, type LucideIcon } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { HelpContext } from '../catalog.js';
import { go, href } from '../route.js';
import { Button, IconButton } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';

export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly onSelect: () => void;
}

/** The entries that depend on where a game is kept, which its screens need not know. */
export const MenuContext = createContext<{ game: string; items: readonly MenuItem[] }>({
  game: '',
  items: [],
});

interface Props {
  /** The screen's own entries, shown first. */
  items?: readonly MenuItem[];
  /** The rules of the variant in play, shown above the game's general help. */
  rules?: ReactNode;
}

/** The menu in a game's header. */
export function GameMenu({ items = [], rules }: Props) {
  const [open, setOpen] = useState<'menu' | 'rules'>();
  const keeper = use(MenuContext);
  const help = use(HelpContext);
  const close = () => setOpen(undefined);

  const entries: MenuItem[] = [
    ...items,
    ...keeper.items,
    { label: 'How to play', icon: BookOpen, onSelect: () => setOpen('rules') },
    { label: 'New game', icon: Plus, onSelect: () => go(href(keeper.game)) },
  ];

  return (
    <>
      <IconButton icon={Menu} label="Game menu" onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title="Game menu" isMenu onClose={close}>
          <div className="menu">
            {entries.map(({ label, icon, onSelect }) => (
              <Button
                key={label}
                variant="quiet"
                icon={icon}
                onClick={() => {
                  close();
                  onSelect();
                }}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {open === 'rules' && (
        <Dialog title="How to play" onClose={close}>
          {/* It takes the focus, so that a long text opens at its top. */}
          <div className="stack rules" tabIndex={0}>
            {rules}
            {help}
          </div>
        </Dialog>
      )}
    </>
  );
}
