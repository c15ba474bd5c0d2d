import { readScores, type DateOrder, type SeasonChoice } from '@games/bowling/league';
import { useMemo, useState } from 'react';
import { attempt, notify, Select } from '../../../shell/index.js';
import { weekToEnter, weekOptions } from '../weeks.js';
import type { OpenSeason } from '../open-season.js';
import { contentOf, ImportButton, type Upload } from './ImportButton.js';
import { ImportDialog } from './ImportDialog.js';
import { hasUndated } from './preview.js';
import { planScores } from './season-plans.js';

/** Adds a file of scores to a season. `week` is offered for games that name none. */
export function ImportScores({ league, week }: { league: OpenSeason; week?: number }) {
  return (
    <ImportButton label="Import scores" holding="scores">
      {(upload) => <ScoresDialog upload={upload} league={league} week={week} />}
    </ImportButton>
  );
}

function ScoresDialog(props: { upload: Upload; league: OpenSeason; week: number | undefined }) {
  const { upload, league } = props;
  const { season, state } = league;
  const [week, setWeek] = useState(props.week ?? weekToEnter(state));
  const [dates, setDates] = useState<DateOrder>();
  const [wanted, setWanted] = useState<SeasonChoice>({});

  const { value: file, error } = useMemo(() => {
    const options = { rules: state.rules.variant, columns: upload.columns };
    return attempt(() => readScores(contentOf(upload), options));
  }, [upload, state]);
  const planned = useMemo(() => {
    if (!file) return undefined;
    const source = { name: upload.name, night: String(week), dates, entries: file.entries };
    const choice = {
      league: file.leagues.find((name) => name === wanted.league),
      season: file.seasons.find((name) => name === wanted.season),
    };
    return attempt(() => planScores(season, source, choice));
  }, [file, season, upload.name, week, dates, wanted]);
  const action = planned?.value?.action;

  const choose = (kind: keyof SeasonChoice, label: string, names: readonly string[] = []) =>
    names.length > 1 && (
      <Select
        label={label}
        options={['', ...names].map((value) => ({ value, label: value || 'Choose…' }))}
        value={wanted[kind] ?? ''}
        onChange={(name) => setWanted({ ...wanted, [kind]: name })}
      />
    );

  return (
    <ImportDialog
      upload={upload}
      readings={file?.columns}
      preview={planned?.value}
      error={error ?? planned?.error}
      dates={[dates, setDates]}
      onImport={
        action &&
        (() => {
          upload.close();
          if (league.change(action)) notify('The scores are imported.');
        })
      }
    >
      {choose('league', 'League to import', file?.leagues)}
      {choose('season', 'Season to import', file?.seasons)}
      {file && hasUndated(file.entries) && (
        <Select
          label="Into week"
          hint="For rows that do not name one."
          options={[...weekOptions(state), { value: state.weeks.length + 1, label: 'A new week' }]}
          value={week}
          onChange={setWeek}
        />
      )}
    </ImportDialog>
  );
}
