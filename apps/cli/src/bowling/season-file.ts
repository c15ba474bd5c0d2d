// The season that `standings` and `schedule` work on: its rules and roster, and where it is kept.
import { resolve } from 'node:path';
import {
  changeSeason,
  createSeason,
  formatSeason,
  importRoster,
  replaySeason,
  type RuleChanges,
  type Season,
} from '@games/bowling/league';
import { at, InputError } from '../shell/errors.js';
import { inputName, readText } from '../shell/input.js';
import { replaceText } from '../shell/output.js';
import type { Terminal } from '../shell/terminal.js';
import type { StoredSeason } from './league-files.js';
import { reportFindings } from './league-notes.js';
import type { SeasonOptions } from './league-options.js';
import type { RosterFile } from './roster-file.js';

const LONGEST_RULES = 100_000;

/** The rules that the options give, checked. */
export async function rulesOf(
  { rules: file, variant }: SeasonOptions,
  terminal: Terminal,
): Promise<RuleChanges> {
  const chosen = variant ? { variant } : {};
  if (file === undefined) return chosen;
  const text = await readText(file, LONGEST_RULES, terminal);
  let rules: RuleChanges;
  try {
    rules = JSON.parse(text) as RuleChanges;
  } catch {
    throw new InputError(
      `${inputName(file)} is not JSON. Rules look like {"handicap": {"basis": 200, "percent": 80}}.`,
    );
  }
  at(inputName(file), () => createSeason({ rules }));
  return { ...rules, ...chosen };
}

/** A stored season, or a new one, with the name, rules and roster that the options give. */
export async function seasonOf(
  stored: Season | undefined,
  rules: RuleChanges,
  roster: RosterFile | undefined,
  { name }: SeasonOptions,
  terminal: Terminal,
): Promise<Season> {
  let season = stored ?? createSeason({ name, rules });
  if (stored && name !== undefined) season = changeSeason(season, { type: 'league', name });
  if (stored && Object.keys(rules).length > 0)
    season = changeSeason(season, { type: 'league', rules });
  if (!roster) return season;

  const { action } = at(roster.name, () => importRoster(season, roster));
  const faults = roster.faults.map((fault) => ({ ...fault, source: roster.name }));
  await reportFindings({ faults, known: 0, corrected: 0, doubts: [] }, {}, terminal);
  return action ? changeSeason(season, action) : season;
}

/** Writes a season to a new file, or over the one that it was read from if that has not changed. */
export async function saveSeason(
  season: Season,
  file: string,
  from: StoredSeason | undefined,
): Promise<void> {
  const known = from && resolve(from.name) === resolve(file) ? from.text : undefined;
  const text = formatSeason({ ...season, savedAt: new Date().toISOString() });
  if (await replaceText(file, known, text)) return;
  throw new InputError(
    known === undefined
      ? `${file} is there already, and was left as it is. To add to a season, give its file among the others.`
      : `${file} was changed by another program meanwhile, and was left as it is.`,
  );
}

/** The one season among those of the files; `wanted` names it where a backup has several. */
export function oneSeason(
  all: readonly StoredSeason[],
  wanted: string | undefined,
): StoredSeason | undefined {
  const nameOf = (season: Season) => replaySeason(season).name;
  if (all.length <= 1) return all[0];
  const [found, twin] = all.filter(
    ({ season }) => nameOf(season).toLowerCase() === wanted?.toLowerCase(),
  );
  if (found && !twin) return found;
  const names = all.map(({ season }) => `"${nameOf(season)}"`).join(', ');
  throw new InputError(
    `There are ${all.length} stored seasons here: ${names}. Choose one with --season NAME.`,
  );
}
