import { formatState, type Names, type State } from '@games/fish';
import type { SavedGame } from '@games/fish/save';
import { renderState } from '@games/fish/svg';
import { Braces, Copy, Image } from 'lucide-react';
import { useState } from 'react';
import {
  Button,
  copyText,
  Dialog,
  download,
  GameMenu,
  TextArea,
  type OpenGame,
} from '../../shell/index.js';

interface Props {
  game: OpenGame<SavedGame>;
  /** The position on show. */
  state: State;
  names: Names;
}

export function Menu({ game, state, names }: Props) {
  const [json, setJson] = useState<string>();
  const close = () => setJson(undefined);
  const items = [
    {
      label: 'Copy as State JSON',
      icon: Braces,
      onSelect: () => setJson(JSON.stringify(formatState(state))),
    },
    {
      label: 'Save a picture',
      icon: Image,
      onSelect: () => download('fish.svg', renderState(state, { names }), 'image/svg+xml'),
    },
  ];
  return (
    <>
      <GameMenu game={game} items={items} />
      {json !== undefined && (
        <Dialog title="State JSON" onClose={close}>
          <TextArea
            label="This position"
            value={json}
            rows={7}
            readOnly
            hint="In the course’s format: the first player acts next."
            onFocus={({ target }) => target.select()}
          />
          <Button
            variant="primary"
            icon={Copy}
            onClick={() => {
              close();
              copyText(json, 'State');
            }}
          >
            Copy
          </Button>
        </Dialog>
      )}
    </>
  );
}
