import { presets, type Variant } from '@games/bowling';
import * as v from 'valibot';
import { Choice, useSetting } from '../../shell/index.js';
import { variants } from '../format.js';

const descriptions: Readonly<Record<Variant, readonly [label: string, hint: string]>> = {
  'ten-pin': ['Ten-pin', 'Two balls a frame. Strikes and spares earn the balls after them.'],
  world: ['World', 'A strike is 30, and a spare 10 plus its first ball. No fill balls.'],
  'no-tap': ['No-tap', 'Ten-pin where nine on the first ball counts as a strike.'],
  candlepin: ['Candlepin', 'Three balls a frame. Ten down in three earns no bonus.'],
  duckpin: ['Duckpin', 'Three balls a frame, scored as candlepin.'],
  'five-pin': ['Five-pin', 'Three balls at pins worth 2, 3, 5, 3 and 2. A foul costs 15.'],
};

const options = variants.map((value) => ({ value, label: descriptions[value][0] }));
const schema = v.picklist(variants);

/** What sets a preset apart, in a sentence or two. Rules from elsewhere have none. */
export function describeVariant(name: string): string | undefined {
  const variant = variants.find((variant) => presets[variant].name === name);
  return variant && descriptions[variant][1];
}

/** The game that this device last bowled. */
export function useVariant() {
  return useSetting('bowling/variant', schema, 'ten-pin');
}

export function VariantChoice() {
  const [variant, setVariant] = useVariant();
  const [, hint] = descriptions[variant];
  return (
    <Choice label="Game" options={options} value={variant} onChange={setVariant} hint={hint} />
  );
}
