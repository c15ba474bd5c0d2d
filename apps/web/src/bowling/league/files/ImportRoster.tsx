import { readRoster } from '@games/bowling/league';
import { useMemo } from 'react';
import { notify } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { contentOf, ImportButton, type Upload } from './ImportButton.js';
import { ImportDialog } from './ImportDialog.js';
import { attempt } from './preview.js';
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
  const [readings, plan] = useMemo(() => {
    const roster = attempt(() => readRoster(contentOf(upload), { columns: upload.columns }));
    if (typeof roster === 'string') return [undefined, roster] as const;
    return [roster.columns, attempt(() => planRoster(season, roster))] as const;
  }, [upload, season]);
  const action = typeof plan === 'string' ? undefined : plan.action;

  return (
    <ImportDialog
      upload={upload}
      readings={readings}
      roles={roles}
      preview={plan}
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
