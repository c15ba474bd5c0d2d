import type { State } from '@games/bowling';
import { renderSheet } from '@games/bowling/svg';
import { Image, Printer } from 'lucide-react';
import { download, GameMenu, type MenuItem } from '../../shell/index.js';
import { describeVariant } from '../start/VariantChoice.js';

interface Props {
  state: State;
  forward: boolean;
  items: readonly MenuItem[];
}

export function PlayMenu({ state, forward, items }: Props) {
  const saveSheet = () =>
    download('bowling-sheet.svg', renderSheet(state, { forward }), 'image/svg+xml');

  const { name } = state.rules;
  const rules = (
    <p>
      <strong>{name}.</strong> {describeVariant(name)}
    </p>
  );
  return (
    <GameMenu
      rules={rules}
      items={[
        ...items,
        // Printing blocks the page, so the menu closes first.
        { label: 'Print the sheet', icon: Printer, onSelect: () => void setTimeout(() => print()) },
        { label: 'Save the sheet as a picture', icon: Image, onSelect: saveSheet },
      ]}
    />
  );
}
