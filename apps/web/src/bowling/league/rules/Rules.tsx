import { notify } from '../../../shell/index.js';
import type { OpenSeason } from '../open-season.js';
import { RulesForm } from './RulesForm.js';

export function Rules({ league: { state, apply } }: { league: OpenSeason }) {
  const before = JSON.stringify(state.rules);
  return (
    <section className="card stack league-rules" aria-labelledby="rules">
      <h2 id="rules">Rules</h2>
      <p className="muted">New rules hold for the weeks that have been bowled, too.</p>
      <RulesForm
        key={state.name + before}
        name={state.name}
        rules={state.rules}
        submit="Save the rules"
        isOpen
        onSubmit={(name, rules) => {
          const isOther = JSON.stringify({ ...state.rules, ...rules }) !== before;
          if (!isOther && name === state.name) notify('Nothing has changed.');
          else if (apply({ type: 'league', name, ...(isOther && { rules }) })) notify('Saved.');
        }}
      />
    </section>
  );
}
