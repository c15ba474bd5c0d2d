import type { State } from '@games/bowling';
import { Image, Printer } from 'lucide-react';
import { download, GameMenu, type MenuItem } from '../../shell/index.js';
import { describeVariant } from '../start/VariantChoice.js';

interface Props {
  state: State;
  /** Gives the sheet as SVG. */
  draw: () => string;
  items: readonly MenuItem[];
}

export function PlayMenu({ state, draw, items }: Props) {
  const saveSheet = () => download('bowling-sheet.svg', draw(), 'image/svg+xml');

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
