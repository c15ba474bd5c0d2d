import { colors, limits, type Color, type State } from '@games/fish';
import { levels } from '@games/fish/ai';
import { createSave, seating, setupOf, type SavedGame, type Seat } from '@games/fish/save';
import type { SubmitEvent } from 'react';
import * as v from 'valibot';
import {
  attempt,
  Button,
  Choice,
  sameNames,
  Select,
  startGame,
  Switch,
  TextField,
  useSetting,
} from '../../shell/index.js';
import { Avatar } from '../board/Artwork.js';
import { format } from '../format.js';
import { offer } from '../offer.js';
import { BoardFields } from './BoardFields.js';
import { isState, rulesFor, startOf, useSource } from './source.js';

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

const PLAYERS = [{ value: 'person', label: 'Person' } as const, ...offer.bots];

/** Throws unless the players can be told apart. */
function saveOf(state: State, seats: readonly Seat[]): SavedGame {
  const seated = seats
    .slice(0, state.players.length)
    .map(({ name, bot }) => (bot ? { name: '', bot } : { name: name.trim() }));
  const save = createSave({ rules: state.rules, setup: setupOf(state, seated) });
  const clash = sameNames(Object.values(seating(save).names));
  if (clash) throw new Error(clash);
  return save;
}

/** The form for a game on this device. It shows, and starts, one and the same position. */
export function NewGame() {
  const [table, setTable] = useSetting('fish/table', tableSchema, usualTable);
  const [source, setSource] = useSource();
  const { players, seats } = table;
  const rules = rulesFor(source, table.rules);
  const { value: state, error } = attempt(() => startOf(source, rules, players));
  const { value: save, error: seatError } = attempt(() => state && saveOf(state, seats));
  const seated = state?.players.map(({ color }) => color) ?? colors.slice(0, players);
  const bringsPlayers = isState(source) && state !== undefined;
  const lacksPenguins =
    isState(source) &&
    attempt(() => startOf({ ...source, skipsPlacing: false }, rules, players)).value?.phase ===
      'placing';

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (save) startGame(format, save);
  }

  return (
    <form className="stack" onSubmit={start}>
      <Choice<number>
        label="Players"
        options={offer.players.map((value) => ({
          value,
          label: String(value),
          disabled: bringsPlayers && value !== seated.length,
        }))}
        value={seated.length}
        hint={bringsPlayers && `The pasted State has ${seated.length}.`}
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
        {seatError && (
          <p className="field-error" role="alert">
            {seatError}
          </p>
        )}
      </div>
      <BoardFields source={source} board={state?.board} error={error} onChange={setSource} />
      {lacksPenguins && (
        <Switch
          label="Place the missing penguins first"
          checked={!source.skipsPlacing}
          onChange={(places) => setSource({ ...source, skipsPlacing: !places })}
        />
      )}
      <Choice
        label="Rules"
        options={offer.rules}
        value={rules}
        hint={offer.rules.find(({ value }) => value === rules)!.hint}
        onChange={(next) =>
          isState(source)
            ? setSource({ ...source, pastedRules: next })
            : setTable({ ...table, rules: next })
        }
      />
      <Button type="submit" variant="primary" className="large" disabled={!save}>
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
