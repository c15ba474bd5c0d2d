import { startGame, type NewGame as GameRequest } from '@games/client';
import { useState } from 'react';
import type { SeatedOffer } from '../../shell/play/offer.js';
import { go, href } from '../../shell/route.js';
import { Button } from '../../shell/ui/Button.js';
import { Choice, Select } from '../../shell/ui/Field.js';
import { Notice } from '../../shell/ui/messages.js';
import { Page } from '../../shell/ui/Page.js';
import { site } from '../site.js';
import { takeSeat } from '../tickets.js';
import { useGame } from '../useGame.js';
import { formatDuration } from '../wording.js';
import { NameField, useName } from './NameField.js';
import { useRequest } from './useRequest.js';

type Choices = Omit<GameRequest, 'game'>;

const FRIEND = '';
const moveTimes = [
  { value: 0, label: 'No limit' },
  ...[30, 60, 300, 3_600, 86_400].map((value) => ({ value, label: formatDuration(value) })),
];

/** Starts a game on the server. */
export function NewGame({ game }: { game: string }) {
  const { title, online: offer } = useGame(game);
  const { error, send } = useRequest();
  const start = (choices: Choices) =>
    send(async () => {
      const { id, token, invite } = await startGame(site(), { game, ...choices });
      takeSeat(game, id, { token, invite, isNew: true }, title);
      go(href(game, 'online', id), { replace: true });
    });

  return (
    <Page title={`${title} online`} back={href(game)} className="online-form">
      <section className="card stack">
        {'Form' in offer ? (
          <>
            <p className="muted">
              You get one link for everyone who may keep the score, and one for watching.
            </p>
            <offer.Form onStart={(sheet) => start({ ...sheet, shared: true })} />
          </>
        ) : (
          <SeatsForm offer={offer} onStart={start} />
        )}
        {error && <Notice tone="error">{error}</Notice>}
      </section>
    </Page>
  );
}

function SeatsForm({
  offer,
  onStart,
}: {
  offer: SeatedOffer;
  onStart: (choices: Choices) => void;
}) {
  const [name] = useName();
  // Who takes each seat after the starter's: a friend, or a bot of some level.
  const [others, setOthers] = useState([FRIEND]);
  const [rules, setRules] = useState(offer.rules[0]!.value);
  const [moveSeconds, setMoveSeconds] = useState(0);

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const seats = [
          { name: name.trim() },
          ...others.map((bot) => (bot === FRIEND ? {} : { bot })),
        ];
        onStart({ seats, rules, moveSeconds: moveSeconds || undefined });
      }}
    >
      <p className="muted">You get a link to invite the others. Nobody needs an account.</p>
      <NameField />
      {offer.players.length > 1 && (
        <Choice
          label="Players"
          options={offer.players.map((value) => ({ value, label: String(value) }))}
          value={others.length + 1}
          onChange={(count) =>
            setOthers(Array.from({ length: count - 1 }, (_, index) => others[index] ?? FRIEND))
          }
        />
      )}
      {offer.bots.length > 0 &&
        others.map((who, index) => (
          <Select
            key={index}
            label={`Player ${index + 2}`}
            options={[{ value: FRIEND, label: 'A friend' }, ...offer.bots]}
            value={who}
            onChange={(next) => setOthers(others.with(index, next))}
          />
        ))}
      <Choice
        label="Rules"
        options={offer.rules}
        value={rules}
        hint={offer.rules.find(({ value }) => value === rules)!.hint}
        onChange={setRules}
      />
      <Select
        label="Time for each move"
        options={moveTimes}
        value={moveSeconds}
        hint={moveSeconds > 0 && 'A player who takes longer is out of the game.'}
        onChange={setMoveSeconds}
      />
      <Button type="submit" variant="primary" className="large">
        Start and invite
      </Button>
    </form>
  );
}
