import { createSeason, usualRules } from '@games/bowling/league';
import { go, href, OpenButton, Page, SaveList, storeSave, useSaves } from '../../shell/index.js';
import { seasonAddress } from './addresses.js';
import { seasonFormat } from './format.js';
import { RulesForm } from './rules/RulesForm.js';

/** The seasons on this device, and the form for a new one. */
export function Leagues() {
  const seasons = useSaves('bowling', seasonFormat.route);
  return (
    <Page title="Leagues" back={href('bowling')} className="league league-start">
      <div className="stack">
        {seasons.length > 0 ? (
          <section className="stack" aria-labelledby="seasons">
            <h2 id="seasons">Your leagues</h2>
            <SaveList items={seasons} />
          </section>
        ) : (
          <p className="league-pitch">
            Type in each night’s scores. The handicaps, the points and the weekly sheet follow.
          </p>
        )}
        <div className="row">
          <OpenButton game="bowling" />
        </div>
      </div>
      <section className="card stack" aria-labelledby="new-league">
        <h2 id="new-league">New league</h2>
        <RulesForm
          name=""
          rules={usualRules}
          submit="Create the league"
          onSubmit={(name, rules) => {
            const season = createSeason({ name, rules });
            storeSave(seasonFormat, season);
            go(seasonAddress('roster', season.id));
          }}
        />
      </section>
    </Page>
  );
}
