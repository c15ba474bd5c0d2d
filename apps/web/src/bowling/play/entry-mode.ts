import * as v from 'valibot';
import { useFlag, useSetting } from '../../shell/index.js';

const maxRemembered = 200;

const choicesSchema = v.array(v.object({ name: v.string(), byPins: v.boolean() }));
const noChoices: v.InferOutput<typeof choicesSchema> = [];

/** Whether a bowler taps the pins, and not the keypad. It is remembered by name on this device. */
export function useByPins(bowler: string): [boolean, (byPins: boolean) => void] {
  const [forEveryone] = useFlag('bowling/pins');
  const [choices, setChoices] = useSetting('bowling/entry', choicesSchema, noChoices);
  const name = bowler.toLowerCase();
  const others = choices.filter((choice) => choice.name !== name).slice(1 - maxRemembered);
  return [
    choices.find((choice) => choice.name === name)?.byPins ?? forEveryone,
    (byPins) => setChoices([...others, { name, byPins }]),
  ];
}
