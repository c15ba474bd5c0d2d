import {
  formatChance,
  presetOf,
  presets,
  type Chart,
  type ChartCell,
  type Mark,
  type PresetName,
  type Rules,
} from '@games/battleship';

export const presetLabels: Record<PresetName, string> = {
  classic: 'Classic',
  hasbro: 'Hasbro',
  salvo: 'Salvo',
  seaBattle: 'Sea Battle',
};

export const presetNames = Object.keys(presets) as PresetName[];

/** The seat of a person who plays the computer without giving a name. */
export const UNNAMED = 'Player';

const MARK_WORDS: Record<Mark, string> = {
  miss: 'miss',
  hit: 'hit',
  sunk: 'sunk',
  water: 'known water',
};

export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? presetLabels[preset] : 'House rules';
}

/** What a screen reader says of a cell. */
export function cellWords({ at, mark, chance }: ChartCell, ship?: string): string {
  const odds = chance === undefined ? undefined : `${formatChance(chance)}%`;
  return [at, ship, mark && MARK_WORDS[mark], odds].filter(Boolean).join(', ');
}

/** What a screen reader says of a board that is only looked at. */
export function chartWords({ rows }: Chart): string {
  const cells = rows.flat();
  const listed = (label: string, test: (cell: ChartCell) => boolean) => {
    const names = cells.filter(test).map(({ at }) => at);
    return names.length > 0 ? `${label}: ${names.join(' ')}. ` : '';
  };
  return [
    listed('Ships', ({ ship, mark }) => ship !== undefined && !mark),
    listed('Hit', ({ mark }) => mark === 'hit'),
    listed('Sunk', ({ mark }) => mark === 'sunk'),
    listed('Missed', ({ mark }) => mark === 'miss'),
    listed('Likeliest', ({ heat }) => heat === 1),
  ].join('');
}
