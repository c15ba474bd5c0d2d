import {
  colors,
  createBoard,
  createGame,
  limits,
  parseBoard,
  parseState,
  type Color,
  type RulesName,
  type State,
} from '@games/fish';
import { levels } from '@games/fish/ai';
import { createSave, setupOf, type Seat } from '@games/fish/save';
import { useState, type SubmitEvent } from 'react';
import * as v from 'valibot';
import {
  Button,
  Choice,
  messageOf,
  Notice,
  Select,
  startGame,
  Switch,
  TextField,
  useSetting,
} from '../shell/index.js';
import { Avatar } from './Artwork.js';
import { BoardFields, type Source } from './BoardFields.js';
import { format } from './format.js';

const tableSchema = v.object({
  rules: v.picklist(['course', 'boxed']),
  players: v.picklist([2, 3, 4]),
  seats: v.pipe(
    v.array(v.object({ name: v.string(), bot: v.optional(v.picklist(levels)) })),
    v.length(colors.length),
  ),
});

const usualTable: v.InferOutput<typeof tableSchema> = {
  rules: 'boxed',
  players: 2,
  seats: [
    { name: '' },
    { name: '', bot: 'medium' },
    { name: '', bot: 'easy' },
    { name: '', bot: 'easy' },
  ],
};

const COUNTS = ([2, 3, 4] as const).map((value) => ({ value, label: String(value) }));

const RULES = [
  { value: 'boxed', label: 'Boxed game' },
  { value: 'course', label: 'Course' },
] as const;

const RULE_HINTS = {
  boxed: 'Start on one-fish tiles. Your last tiles count too.',
  course: 'Start on any tile. Only the tiles that you leave count.',
};

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const PLAYERS = [
  { value: 'person' as const, label: 'Person' },
  ...levels.map((value) => ({ value, label: `${capitalised(value)} bot` })),
];

const isState = ({ kind, pasted }: Source) => kind === 'pasted' && pasted.trim().startsWith('{');

function startOf(source: Source, rules: RulesName, players: number): State {
  const { kind, seed, custom, pasted, skipsPlacing } = source;
  if (isState(source)) {
    return parseState(pasted, { rules, phase: skipsPlacing ? 'moving' : 'detect' });
  }
  if (kind === 'pasted') return createGame({ rules, players, board: parseBoard(pasted) });
  if (kind === 'custom') return createGame({ rules, players, board: custom });
  return createGame({ rules, players, seed: kind === 'seeded' ? seed : undefined });
}

/** The state that a paste stands for, or what is wrong with it. */
function preview(
  source: Source,
  rules: RulesName,
  players: number,
): { state?: State; error?: string } {
  if (source.kind !== 'pasted' || source.pasted.trim() === '') return {};
  try {
    return { state: startOf(source, rules, players) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function NewGame() {
  const [table, setTable] = useSetting('fish/table', tableSchema, usualTable);
  const [source, setSource] = useState<Source>(() => ({
    kind: 'standard',
    seed: 1,
    custom: createBoard({ rows: 9, columns: 3 }),
    pasted: '',
    skipsPlacing: false,
  }));
  const [failure, setFailure] = useState<string>();
  const { rules, players, seats } = table;
  const pasted = preview(source, rules, players);
  const lacksPenguins =
    isState(source) &&
    preview({ ...source, skipsPlacing: false }, rules, players).state?.phase === 'placing';
  // A pasted position brings its own players.
  const seated = pasted.state?.players.map(({ color }) => color) ?? colors.slice(0, players);

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (pasted.error) return;
    try {
      const state = startOf(source, rules, players);
      const chosen = seats
        .slice(0, state.players.length)
        .map(({ name, bot }) => (bot ? { name: '', bot } : { name: name.trim() }));
      startGame(format, createSave({ rules, setup: setupOf(state, chosen) }));
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  return (
    <form className="stack" onSubmit={start} onChange={() => setFailure(undefined)}>
      <Choice
        label="Players"
        options={COUNTS}
        value={seated.length}
        onChange={(count) => setTable({ ...table, players: count as typeof players })}
      />
      <div className="fish-seats">
        {seated.map((color, index) => (
          <SeatFields
            key={color}
            color={color}
            seat={seats[index]!}
            onChange={(seat) => setTable({ ...table, seats: seats.with(index, seat) })}
          />
        ))}
      </div>
      <Choice
        label="Rules"
        options={RULES}
        value={rules}
        hint={RULE_HINTS[rules]}
        onChange={(next) => setTable({ ...table, rules: next })}
      />
      <BoardFields source={source} error={pasted.error} onChange={setSource} />
      {lacksPenguins && (
        <Switch
          label="Place the missing penguins first"
          checked={!source.skipsPlacing}
          onChange={(places) => setSource({ ...source, skipsPlacing: !places })}
        />
      )}
      {failure && <Notice tone="error">{failure}</Notice>}
      <Button type="submit" variant="primary" className="large">
        Start the game
      </Button>
    </form>
  );
}

function SeatFields(props: { color: Color; seat: Seat; onChange: (seat: Seat) => void }) {
  const { color, seat, onChange } = props;
  return (
    <div className="fish-seat">
      <Avatar color={color} />
      <Select
        label={`Who plays ${color}`}
        hideLabel
        options={PLAYERS}
        value={seat.bot ?? 'person'}
        onChange={(who) => onChange({ name: seat.name, bot: who === 'person' ? undefined : who })}
      />
      {!seat.bot && (
        <TextField
          label={`Name of ${color}`}
          hideLabel
          placeholder="Name"
          maxLength={limits.nameLength}
          value={seat.name}
          onChange={(name) => onChange({ name })}
        />
      )}
    </div>
  );
}
