import { describeRules, formatState, type Names, type State } from '@games/fish';
import { renderState } from '@games/fish/svg';
import { Braces, Copy, Image } from 'lucide-react';
import { useState } from 'react';
import { Button, copyText, Dialog, download, GameMenu, TextArea } from '../../shell/index.js';

interface Props {
  /** The position on show. */
  state: State;
  names: Names;
}

const LAST_TILES =
  ' Its scores leave out the tiles under the penguins, which these rules add at the end.';

export function Menu({ state, names }: Props) {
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
      <GameMenu items={items} rules={<p>{describeRules(state.rules).join(' ')}</p>} />
      {json !== undefined && (
        <Dialog title="State JSON" onClose={close}>
          <TextArea
            label="This position"
            value={json}
            rows={7}
            readOnly
            hint={`In the course’s format: the first player acts next.${state.rules.scoreLastTiles ? LAST_TILES : ''}`}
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
