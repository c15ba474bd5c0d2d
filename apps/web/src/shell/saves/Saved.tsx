import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { nounOf, useCatalog } from '../catalog.js';
import { download } from '../files.js';
import { useStored } from '../storage.js';
import { Button } from '../ui/Button.js';
import { messageOf } from '../ui/messages.js';
import { BannerContext, Problem } from '../ui/Page.js';
import type { Format, Save } from './format.js';
import { openGame, type OpenGame } from './open-game.js';
import { SaveMenu } from './SaveMenu.js';
import { StorageNotice } from './StorageNotice.js';
import { entryOf, keyOf } from './store.js';

interface Props<S extends Save> {
  format: Format<S>;
  id: string;
  children: (game: OpenGame<S>) => ReactNode;
}

/** Shows the saved game `id`, following other tabs, or says why it cannot. */
export function Saved<S extends Save>({ format, id, children }: Props<S>) {
  const noun = nounOf(useCatalog(), format);
  const stored = useStored(keyOf(format, id));
  const game = useMemo(() => {
    try {
      return stored === undefined ? undefined : openGame(format, id, stored);
    } catch (error) {
      return messageOf(error);
    }
  }, [format, id, stored]);

  if (stored === undefined || game === undefined) {
    return (
      <Problem title={`This ${noun} is not on this device`}>
        It stays in the browser where it was made. To bring it here,{' '}
        {noun === 'game'
          ? 'choose “Share a link” or “Download” in its menu'
          : 'restore a backup from there'}
        .
      </Problem>
    );
  }
  if (typeof game !== 'string') {
    return (
      <SaveMenu format={format} save={game.save}>
        {/* Many close the tab after a game, and would see no other page for a week. */}
        <BannerContext value={entryOf(stored)!.finished && <StorageNotice />}>
          {children(game)}
        </BannerContext>
      </SaveMenu>
    );
  }

  const rescue = () => download(`${format.game}-damaged.json`, entryOf(stored)?.text ?? stored);
  return (
    <Problem
      title={`This ${noun} cannot be read`}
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
