import { describeRules, limits, presets, type Pair } from '@games/battleship';
import { levels, type Level } from '@games/battleship/ai';
import type { Seat } from '@games/battleship/save';
import { type SubmitEvent } from 'react';
import * as v from 'valibot';
import {
  Button,
  capitalised,
  Choice,
  Notice,
  sameNames,
  TextField,
  useSetting,
} from '../../shell/index.js';
import { presetLabels, presetNames, UNNAMED } from '../words.js';
import { startBattle, startNotes } from './battle.js';

const modes = [
  { value: 'computer', label: 'Computer' },
  { value: 'friend', label: 'Friend' },
  { value: 'assistant', label: 'Assistant' },
] as const;

const modeHints = {
  computer: undefined,
  friend: 'Two people on this device, with a screen between turns.',
  assistant: 'Playing on paper or in another app? Tap what happened, and get the best shot.',
};

const levelHints: Record<Level, string> = {
  random: 'Fires anywhere. Good for a first win.',
  hunter: 'Searches in a pattern and finishes what it hits.',
  likeliest: 'Counts every layout and fires at the best odds.',
  expert: 'Looks ahead, knows how people place ships, and hides its own well.',
};

const choicesSchema = v.object({
  mode: v.picklist(modes.map(({ value }) => value)),
  preset: v.picklist(presetNames),
  level: v.picklist(levels),
});
const usualChoices = { mode: 'computer', preset: 'classic', level: 'hunter' } as const;

const namesSchema = v.object({
  own: v.string(),
  friends: v.tuple([v.string(), v.string()]),
  opponent: v.string(),
});
const noNames: v.InferOutput<typeof namesSchema> = { own: '', friends: ['', ''], opponent: '' };

export function NewGame() {
  const [choices, choose] = useSetting('battleship/new-game', choicesSchema, usualChoices);
  const [names, setNames] = useSetting('battleship/names', namesSchema, noNames);
  const { mode, preset, level } = choices;
  const rules = presets[preset];
  const person = (seat: 0 | 1) => ({ name: names.friends[seat].trim() || `Player ${seat + 1}` });
  const seats: Pair<Seat> =
    mode === 'friend'
      ? [person(0), person(1)]
      : [{ name: names.own.trim() || UNNAMED }, { name: 'Computer', bot: level }];
  const clash = mode === 'assistant' ? undefined : sameNames(seats.map(({ name }) => name));

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (clash) return;
    if (mode === 'assistant') startNotes(rules, names.opponent.trim());
    else startBattle(rules, seats);
  }

  return (
    <form className="stack" onSubmit={start}>
      <Choice
        label="Play with"
        options={modes}
        value={mode}
        hint={modeHints[mode]}
        onChange={(mode) => choose({ ...choices, mode })}
      />
      {mode === 'computer' && (
        <Choice
          label="Level"
          options={levels.map((value) => ({ value, label: capitalised(value) }))}
          value={level}
          hint={levelHints[level]}
          onChange={(level) => choose({ ...choices, level })}
        />
      )}
      {mode === 'friend' && (
        <div className="bs-pair">
          {names.friends.map((name, seat) => (
            <TextField
              key={seat}
              label={seat === 0 ? 'Fires first' : 'Fires second'}
              placeholder={`Player ${seat + 1}`}
              maxLength={limits.nameLength}
              value={name}
              onChange={(text) =>
                setNames({
                  ...names,
                  friends: seat === 0 ? [text, names.friends[1]] : [names.friends[0], text],
                })
              }
            />
          ))}
        </div>
      )}
      {mode === 'computer' && (
        <TextField
          label="Your name (optional)"
          hint="The expert learns from your finished games."
          maxLength={limits.nameLength}
          value={names.own}
          onChange={(own) => setNames({ ...names, own })}
        />
      )}
      {mode === 'assistant' && (
        <TextField
          label="Your opponent’s name (optional)"
          hint="The assistant learns from their finished games."
          maxLength={limits.nameLength}
          value={names.opponent}
          onChange={(opponent) => setNames({ ...names, opponent })}
        />
      )}
      {clash && <Notice tone="error">{clash}</Notice>}
      <Choice
        label="Rules"
        options={presetNames.map((value) => ({ value, label: presetLabels[value] }))}
        value={preset}
        hint={describeRules(rules)}
        onChange={(preset) => choose({ ...choices, preset })}
      />
      <Button type="submit" variant="primary" className="large" disabled={clash !== undefined}>
        {mode === 'assistant' ? 'Open the assistant' : 'Place your ships'}
      </Button>
    </form>
  );
}
