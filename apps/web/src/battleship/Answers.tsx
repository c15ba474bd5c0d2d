import type { Answer, Cell, View } from '@games/battleship';
import { useId, useMemo, useState } from 'react';
import { Button, Dialog } from '../shell/index.js';
import { useSolver } from './solver.js';
import { Silhouette } from './Waters.js';
import { capitalised } from './words.js';

type Result = Answer['result'];

interface Props {
  /** The shots before this one. */
  view: View;
  at: Cell | undefined;
  /** The answer that is being corrected. */
  current: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

/** What the defender can have said to a shot. Impossible answers are disabled. */
export function Answers({ view, at, current, onAnswer }: Props) {
  const { rules } = view;
  const id = useId();
  const question = useMemo(() => (at === undefined ? undefined : { view, at }), [view, at]);
  const { value: possible = [], running } = useSolver('answers', question);
  const [naming, setNaming] = useState<Result>();
  const results: Result[] = rules.announce === 'hit' ? ['miss', 'hit'] : ['miss', 'hit', 'sunk'];
  const giving = (result: Result) => possible.filter((answer) => answer.result === result);

  function choose(result: Result) {
    const [only, ...others] = giving(result);
    if (others.length > 0) setNaming(result);
    else onAnswer(only!);
  }

  return (
    <div className="bs-answers" role="group" aria-labelledby={id} aria-busy={running || !at}>
      <p id={id} className="label">
        {at ? `What happened at ${at}?` : 'What happened?'}
      </p>
      {results.map((result) => (
        <Button
          key={result}
          className="large"
          aria-pressed={current ? current.result === result : undefined}
          disabled={giving(result).length === 0}
          onClick={() => choose(result)}
        >
          {capitalised(result)}
        </Button>
      ))}
      {naming && (
        <Dialog title={`Which ship was ${naming}?`} onClose={() => setNaming(undefined)}>
          <div className="bs-dock listed">
            {rules.fleet.map(({ name, length }) => (
              <Button
                key={name}
                disabled={!giving(naming).some(({ ship }) => ship === name)}
                onClick={() => {
                  setNaming(undefined);
                  onAnswer({ result: naming, ship: name });
                }}
              >
                <Silhouette length={length} />
                <span className="bs-ship-name">{capitalised(name)}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
