import { createBoard, limits, type Board } from '@games/fish';
import { useState } from 'react';
import { Choice, messageOf, NumberField, TextArea } from '../shell/index.js';
import { BoardEditor } from './BoardEditor.js';

/** Where a new game's ice comes from. Each kind keeps its entries while another is chosen. */
export interface Source {
  readonly kind: 'standard' | 'seeded' | 'custom' | 'pasted';
  readonly seed: number | undefined;
  readonly custom: Board;
  readonly pasted: string;
  /** Whether a pasted State goes straight to moving, even if it lacks penguins. */
  readonly skipsPlacing: boolean;
}

interface Props {
  source: Source;
  /** What is wrong with the pasted text. */
  error: string | undefined;
  onChange: (source: Source) => void;
}

const KINDS = [
  { value: 'standard', label: 'Standard' },
  { value: 'seeded', label: 'Seeded' },
  { value: 'custom', label: 'Custom' },
  { value: 'pasted', label: 'Paste' },
] as const;

const HINTS = {
  standard: 'The sixty tiles of the box, freshly shuffled.',
  seeded: 'The same seed always deals the same board.',
  custom: 'Tap a tile to change its fish, or to make it a hole.',
  pasted: 'Start from the course’s State JSON, or from rows of digits.',
};

export function BoardFields({ source, error, onChange }: Props) {
  const { kind, seed, custom, pasted } = source;
  const change = (fields: Partial<Source>) => onChange({ ...source, ...fields });
  return (
    <>
      <Choice
        label="Board"
        options={KINDS}
        value={kind}
        hint={HINTS[kind]}
        onChange={(next) => change({ kind: next })}
      />
      {kind === 'seeded' && (
        <>
          <NumberField
            label="Seed"
            value={seed}
            min={0}
            max={2 ** 32 - 1}
            required
            onChange={(next) => change({ seed: next })}
          />
          {Number.isSafeInteger(seed) && <BoardEditor board={createBoard({ seed })} />}
        </>
      )}
      {kind === 'custom' && (
        <CustomBoard board={custom} onChange={(next) => change({ custom: next })} />
      )}
      {kind === 'pasted' && (
        <TextArea
          label="State or board"
          value={pasted}
          error={error}
          required
          placeholder='{"players": […], "board": […]}'
          onChange={(next) => change({ pasted: next })}
        />
      )}
    </>
  );
}

type Shape = Record<'rows' | 'columns' | 'holes', number | undefined>;

function CustomBoard({ board, onChange }: { board: Board; onChange: (board: Board) => void }) {
  const [shape, setShape] = useState<Shape>({
    rows: board.length,
    columns: board[0]!.length,
    holes: 0,
  });
  const [error, setError] = useState<string>();

  function reshape(fields: Partial<Shape>) {
    const next = { ...shape, ...fields };
    setShape(next);
    try {
      if (next.rows !== undefined && next.columns !== undefined) onChange(createBoard(next));
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  const field = (label: string, key: keyof Shape, min: number, max: number) => (
    <NumberField
      label={label}
      value={shape[key]}
      min={min}
      max={max}
      required={min > 0}
      onChange={(value) => reshape({ [key]: value })}
    />
  );

  return (
    <>
      <div className="fish-shape">
        {field('Rows', 'rows', 1, limits.rows)}
        {field('Columns', 'columns', 1, limits.columns)}
        {field('Holes', 'holes', 0, board.length * board[0]!.length)}
      </div>
      {error && (
        <p className="field-error fish-sentence" role="alert">
          {error}
        </p>
      )}
      <BoardEditor board={board} onChange={onChange} />
    </>
  );
}
