import { presets } from '@games/bowling';
import { usualRules, type LeagueRules } from '@games/bowling/league';
import { useState } from 'react';
import { Button, NumberField, Select, Switch, TextField } from '../../../shell/index.js';
import { variants } from '../../format.js';
import { Form } from '../Form.js';
import { nameField } from '../roster/fields.js';
import { parseWeeks } from '../weeks.js';

const kinds = variants.map((value) => ({ value, label: presets[value].name }));
const blinds = [
  { value: 'less', label: 'Average, less some pins' },
  { value: 'score', label: 'A fixed score' },
] as const;
const byes = [
  { value: 'within', label: 'Points for bowling near its average' },
  { value: 'all', label: 'All the points' },
  { value: 'none', label: 'No points' },
] as const;

const mostPins = 450;

/** The rules as flat fields. A number is `undefined` while its field is empty. */
function fieldsOf(rules: LeagueRules) {
  const { points, blind, bye } = rules;
  const handicap = rules.handicap ?? usualRules.handicap!;
  const numbers = {
    ...points,
    teamSize: rules.teamSize,
    games: rules.games,
    basis: handicap.basis,
    percent: handicap.percent,
    max: handicap.max ?? undefined,
    lastGames: handicap.lastGames ?? undefined,
    enteringHolds: rules.enteringHolds,
    less: 'less' in blind ? blind.less : 10,
    score: 'score' in blind ? blind.score : rules.vacancy,
    vacancy: rules.vacancy,
    within: typeof bye === 'object' ? bye.within : 10,
  };
  return {
    numbers: numbers as Record<keyof typeof numbers, number | undefined>,
    variant: rules.variant,
    hasHandicap: rules.handicap !== null,
    negative: handicap.negative,
    blind: 'less' in blind ? ('less' as const) : ('score' as const),
    bye: typeof bye === 'object' ? ('within' as const) : bye,
    splitAfter: rules.splitAfter.join(', '),
  };
}

type Fields = ReturnType<typeof fieldsOf>;

/** The browser has checked that each required field is filled. */
function rulesOf({ numbers, variant, hasHandicap, negative, ...rest }: Fields): LeagueRules {
  const { max = null, lastGames = null } = numbers;
  const { game, series, duel, basis, percent, less, score, within, ...own } = numbers as Record<
    keyof typeof numbers,
    number
  >;
  return {
    variant,
    teamSize: own.teamSize,
    games: own.games,
    points: { game, series, duel },
    handicap: hasHandicap ? { basis, percent, max, negative, lastGames } : null,
    enteringHolds: own.enteringHolds,
    blind: rest.blind === 'less' ? { less } : { score },
    vacancy: own.vacancy,
    bye: rest.bye === 'within' ? { within } : rest.bye,
    splitAfter: parseWeeks(rest.splitAfter),
  };
}

interface Props {
  name: string;
  rules: LeagueRules;
  submit: string;
  /** Whether the rarer rules are on show from the start. */
  isOpen?: boolean;
  onSubmit: (name: string, rules: LeagueRules) => void;
}

export function RulesForm({ rules, submit, isOpen = false, onSubmit, ...props }: Props) {
  const [name, setName] = useState(props.name);
  const [fields, setFields] = useState(() => fieldsOf(rules));
  const field = <Key extends keyof Fields>(key: Key) => ({
    value: fields[key],
    onChange: (value: Fields[Key]) => setFields({ ...fields, [key]: value }),
  });
  const toggle = (key: 'hasHandicap' | 'negative') => ({
    checked: fields[key],
    onChange: field(key).onChange,
  });
  const number = (key: keyof Fields['numbers'], min = 0, max = mostPins) => ({
    min,
    max,
    required: true,
    value: fields.numbers[key],
    onChange: (value?: number) => field('numbers').onChange({ ...fields.numbers, [key]: value }),
  });
  const points = (key: 'game' | 'series' | 'duel') =>
    ({ ...number(key, 0, 1000), step: 0.25, inputMode: 'decimal' }) as const;

  return (
    <Form
      onSubmit={() => onSubmit(name.trim(), rulesOf(fields))}
      // The browser cannot point at a wrong field that is folded away.
      onInvalid={({ target }) => (target as Element).closest('details')?.setAttribute('open', '')}
      buttons={
        <Button type="submit" variant="primary" className="large">
          {submit}
        </Button>
      }
    >
      <TextField label="Name of the league" {...nameField} value={name} onChange={setName} />
      <div className="league-fields">
        <Select label="Kind of bowling" options={kinds} {...field('variant')} />
        <NumberField label="Bowlers a team" {...number('teamSize', 1, 99)} />
        <NumberField label="Games a night" {...number('games', 1, 99)} />
      </div>
      <div className="league-fields">
        <NumberField label="Points a game" {...points('game')} />
        <NumberField label="Points a series" {...points('series')} />
        <NumberField label="Points a duel" hint="Bowler against bowler." {...points('duel')} />
      </div>
      <Switch label="With handicaps" {...toggle('hasHandicap')} />
      {fields.hasHandicap && (
        <div className="league-fields">
          <NumberField
            label="Percentage"
            hint="Of the basis less the average."
            {...number('percent', 0, 100)}
          />
          <NumberField label="Basis" {...number('basis')} />
        </div>
      )}
      <details className="help" open={isOpen}>
        <summary>More rules</summary>
        <div className="stack">
          {fields.hasHandicap && (
            <>
              <div className="league-fields">
                <NumberField
                  label="Most handicap"
                  placeholder="No cap"
                  {...number('max')}
                  required={false}
                />
                <NumberField
                  label="From the last games"
                  placeholder="All"
                  {...number('lastGames', 1, 1000)}
                  required={false}
                />
              </div>
              <Switch label="A higher average takes pins away" {...toggle('negative')} />
            </>
          )}
          <NumberField
            label="Games for which an entering average holds"
            {...number('enteringHolds', 0, 1000)}
          />
          <div className="league-fields league-wide">
            <Select label="An absent bowler scores" options={blinds} {...field('blind')} />
            <NumberField
              key={fields.blind}
              label={fields.blind === 'less' ? 'Pins less' : 'Blind score'}
              {...number(fields.blind)}
            />
          </div>
          <NumberField label="A vacant place scores" {...number('vacancy')} />
          <div className="league-fields league-wide">
            <Select label="A team with no opponent gets" options={byes} {...field('bye')} />
            {fields.bye === 'within' && (
              <NumberField label="Within pins a bowler" {...number('within')} />
            )}
          </div>
          <TextField
            label="Standings start afresh after weeks"
            hint="For example, 16 cuts 32 weeks into halves."
            {...field('splitAfter')}
          />
        </div>
      </details>
    </Form>
  );
}
