import { describeRules, limits, presets } from '@games/battleship';
import { levels, type Level } from '@games/battleship/ai';
import { createNotes } from '@games/battleship/save';
import { useState, type SubmitEvent } from 'react';
import * as v from 'valibot';
import {
  Button,
  Choice,
  Notice,
  sameNames,
  startGame,
  TextField,
  useSetting,
} from '../../shell/index.js';
import { notesFormat } from '../formats.js';
import { capitalised, presetLabels, presetNames, UNNAMED } from '../words.js';
import { startBattle } from './battle.js';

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
  expert: 'Looks ahead, and hides its own fleet well.',
};

const choicesSchema = v.object({
  mode: v.picklist(modes.map(({ value }) => value)),
  preset: v.picklist(presetNames),
  level: v.picklist(levels),
});
const usualChoices = { mode: 'computer', preset: 'classic', level: 'hunter' } as const;

export function NewGame() {
  const [choices, choose] = useSetting('battleship/new-game', choicesSchema, usualChoices);
  const [names, setNames] = useState(['', '']);
  const { mode, preset, level } = choices;
  const rules = presets[preset];
  const person = (seat: number) => ({ name: names[seat]!.trim() || `Player ${seat + 1}` });
  const clash = mode === 'friend' ? sameNames([person(0).name, person(1).name]) : undefined;

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (clash) return;
    if (mode === 'assistant') startGame(notesFormat, createNotes(rules));
    else if (mode === 'friend') startBattle(rules, [person(0), person(1)]);
    else startBattle(rules, [{ name: UNNAMED }, { name: 'Computer', bot: level }]);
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
          {names.map((name, seat) => (
            <TextField
              key={seat}
              label={seat === 0 ? 'Fires first' : 'Fires second'}
              placeholder={`Player ${seat + 1}`}
              maxLength={limits.nameLength}
              value={name}
              onChange={(text) => setNames(names.with(seat, text))}
            />
          ))}
        </div>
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
