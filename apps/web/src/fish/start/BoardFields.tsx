import { limits, type Board } from '@games/fish';
import { Shuffle, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { attempt, Button, Choice, NumberField, TextArea } from '../../shell/index.js';
import { BoardEditor, BoardPreview } from './BoardEditor.js';
import { boardOf, bump, freshDrawing, holesIn, resize, type Drawing } from './drawing.js';
import type { Source } from './source.js';

interface Props {
  source: Source;
  /** The board that the source gives, or else why no game can start from it. */
  board: Board | undefined;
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

export function BoardFields({ source, board, error, onChange }: Props) {
  const { kind, seed, drawing, pasted } = source;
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
            error={error}
            onChange={(next) => change({ seed: next })}
          />
          {board && <BoardPreview board={board} />}
        </>
      )}
      {kind === 'custom' && (
        <CustomBoard
          drawing={drawing}
          error={error}
          onChange={(next) => change({ drawing: next })}
        />
      )}
      {kind === 'pasted' && (
        <TextArea
          label="State or board"
          value={pasted}
          error={pasted.trim() === '' ? undefined : error}
          required
          placeholder='{"players": […], "board": […]}'
          onChange={(next) => change({ pasted: next, pastedRules: undefined })}
        />
      )}
    </>
  );
}

interface CustomProps {
  drawing: Drawing;
  error: string | undefined;
  onChange: (drawing: Drawing) => void;
}

function CustomBoard({ drawing, error, onChange }: CustomProps) {
  // A board without room for the penguins starts no game, but can still be drawn on.
  const { value: board } = attempt(() => boardOf(drawing));
  const size = (label: string, side: 'rows' | 'columns') => (
    <NumberField
      label={label}
      value={drawing[side]}
      min={1}
      max={limits[side]}
      required
      onChange={(count) => onChange(resize(drawing, { [side]: count }))}
    />
  );
  const fault = error !== undefined && (
    <p className="field-error fish-sentence" role="alert">
      {error}
    </p>
  );

  return (
    <>
      <div className="fish-shape">
        {size('Rows', 'rows')}
        {size('Columns', 'columns')}
        <NumberField
          label="Holes"
          value={board ? holesIn(board) : drawing.holes}
          min={0}
          onChange={(holes) => onChange({ ...drawing, holes })}
        />
      </div>
      {board ? (
        <>
          <BoardEditor board={board} onTap={(at) => onChange(bump(drawing, at))} />
          {fault}
        </>
      ) : (
        <div className="fish-editor fish-no-board">{fault}</div>
      )}
      <DealAfresh drawing={drawing} onChange={onChange} />
    </>
  );
}

/** Wipes the drawing, and offers it back until the new board is changed. */
function DealAfresh({ drawing, onChange }: Omit<CustomProps, 'error'>) {
  const [deal, setDeal] = useState<{ before: Drawing; after: Drawing }>();
  const wiped = deal?.after === drawing ? deal.before : undefined;

  function dealAfresh() {
    const after = freshDrawing(drawing);
    setDeal({ before: wiped ?? drawing, after });
    onChange(after);
  }

  return (
    <div className="fish-deal">
      <Button icon={Shuffle} onClick={dealAfresh}>
        Deal afresh
      </Button>
      <Button icon={Undo2} disabled={!wiped} onClick={() => onChange(wiped!)}>
        Undo the deal
      </Button>
    </div>
  );
}
