import { limits, parseGame, score, type Game, type Variant } from '@games/bowling';
import { createSave } from '@games/bowling/save';
import { useState } from 'react';
import {
  attempt,
  Button,
  Dialog,
  messageOf,
  Notice,
  sameNames,
  startGame,
  TextArea,
} from '../../shell/index.js';
import { format } from '../format.js';
import { today } from '../night.js';
import { tidySeats } from './Lineup.js';
import { useVariant, VariantChoice } from './VariantChoice.js';

/** One game a line, after a name and a colon if it has one. Throws, naming the line. */
function readLines(text: string, rules: Variant): { name: string; game: Game }[] {
  const lines = [...text.split('\n').entries()].filter(([, line]) => line.trim() !== '');
  if (lines.length > limits.bowlers) {
    throw new Error(`A sheet holds ${limits.bowlers} bowlers. Import more games as CSV.`);
  }
  return lines.map(([index, line]) => {
    const colon = line.lastIndexOf(':');
    const name = line.slice(0, Math.max(0, colon));
    try {
      if (name.length > limits.nameLength) throw new Error('The name is too long.');
      return { name, game: parseGame(line.slice(colon + 1), { rules }) };
    } catch (error) {
      throw new Error(`Line ${index + 1}: ${messageOf(error)}`, { cause: error });
    }
  });
}

/** Starts a sheet from games written as notation, finished or not. */
export function PasteDialog({ onClose }: { onClose: () => void }) {
  const [rules] = useVariant();
  const [text, setText] = useState('');

  const { value: lines = [], error } = attempt(() => readLines(text, rules));
  const setup = { seats: tidySeats(lines), games: lines.map(({ game }) => game), night: today() };
  const clash = sameNames(setup.seats.map(({ name }) => name));
  const totals = setup.seats.map(({ name }, i) => `${name} ${score(setup.games[i]!, { rules })}`);

  return (
    <Dialog title="Paste notation" onClose={onClose}>
      <TextArea
        label="One game a line"
        placeholder={'Ada: X 7/ 9- X (8)1\nBen: 10 7 3 9 0'}
        rows={4}
        value={text}
        onChange={setText}
        hint={totals.join(' · ') || 'Marks or pin counts. An unfinished game carries on.'}
        error={error}
      />
      {clash && <Notice>{clash}</Notice>}
      <VariantChoice />
      <Button
        variant="primary"
        className="large"
        disabled={lines.length === 0}
        onClick={() => startGame(format, createSave({ rules, setup }))}
      >
        Score it
      </Button>
    </Dialog>
  );
}
