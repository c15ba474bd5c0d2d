import { readRoster } from '@games/bowling/league';
import { useMemo } from 'react';
import { attempt, notify } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { contentOf, ImportButton, type Upload } from './ImportButton.js';
import { ImportDialog } from './ImportDialog.js';
import { planRoster } from './season-plans.js';

const roles = [
  'bowler',
  'first name',
  'last name',
  'team',
  'bowler id',
  'entering average',
  'entering games',
];

export function ImportRoster({ league }: { league: OpenSeason }) {
  return (
    <ImportButton label="Import a roster" holding="roster">
      {(upload) => <RosterDialog upload={upload} league={league} />}
    </ImportButton>
  );
}

function RosterDialog({ upload, league }: { upload: Upload; league: OpenSeason }) {
  const { season } = league;
  const { value: roster, error } = useMemo(
    () => attempt(() => readRoster(contentOf(upload), { columns: upload.columns })),
    [upload],
  );
  const { value: plan, error: refusal = error } = useMemo(
    () => attempt(() => roster && planRoster(season, roster)),
    [season, roster],
  );
  const action = plan?.action;

  return (
    <ImportDialog
      upload={upload}
      readings={roster?.columns}
      roles={roles}
      preview={plan}
      error={refusal}
      onImport={
        action &&
        (() => {
          upload.close();
          if (league.change(action)) notify('The roster is imported.');
        })
      }
    />
  );
}
