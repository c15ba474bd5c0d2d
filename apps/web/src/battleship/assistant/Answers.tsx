import { namesShip, type Answer, type Cell, type View } from '@games/battleship';
import { useId, useMemo, useState } from 'react';
import { Button, capitalised, Dialog } from '../../shell/index.js';
import { Silhouette } from '../board/Waters.js';
import { useSolver } from '../solver/useSolver.js';

type Result = Answer['result'];

interface Props {
  /** The shots before this one. */
  view: View;
  at: Cell | undefined;
  /** The answer that is being corrected. */
  current: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

/**
 * What the defender said to a shot. An answer that does not fit the earlier ones is marked, but can
 * be given, since the slip may be among those. A ship's name is always asked for, never inferred.
 */
export function Answers({ view, at, current, onAnswer }: Props) {
  const { rules } = view;
  const id = useId();
  const question = useMemo(() => (at === undefined ? undefined : { view, at }), [view, at]);
  const { value: possible } = useSolver('answers', question);
  const [naming, setNaming] = useState<{ result: Result; at: Cell | undefined }>();
  const results: Result[] = rules.announce === 'hit' ? ['miss', 'hit'] : ['miss', 'hit', 'sunk'];

  function doubt({ result, ship }: Answer) {
    const fits = (answer: Answer) => answer.result === result && (!ship || answer.ship === ship);
    return possible && !possible.some(fits)
      ? { 'data-doubtful': true, 'aria-describedby': `${id}-doubt` }
      : undefined;
  }

  function give(answer: Answer) {
    setNaming(undefined);
    onAnswer(answer);
  }

  return (
    <div className="bs-answers" role="group" aria-labelledby={id} aria-busy={!at} data-meaning={at}>
      <p id={id} className="label">
        {at ? `What happened at ${at}?` : 'What happened?'}
      </p>
      <span id={`${id}-doubt`} hidden>
        Does not fit the earlier answers
      </span>
      {results.map((result) => (
        <Button
          key={result}
          className="large"
          aria-pressed={current ? current.result === result : undefined}
          disabled={!at}
          {...doubt({ result })}
          onClick={() => (namesShip(rules, result) ? setNaming({ result, at }) : give({ result }))}
        >
          {capitalised(result)}
        </Button>
      ))}
      {naming && naming.at === at && (
        <Dialog title={`Which ship was ${naming.result}?`} onClose={() => setNaming(undefined)}>
          <div className="bs-dock listed">
            {rules.fleet.map(({ name, length }) => {
              const answer = { result: naming.result, ship: name };
              return (
                <Button key={name} {...doubt(answer)} onClick={() => give(answer)}>
                  <Silhouette length={length} />
                  <span className="bs-ship-name">
                    {capitalised(name)} {doubt(answer) && <small aria-hidden>does not fit</small>}
                  </span>
                </Button>
              );
            })}
          </div>
          <Button onClick={() => give({ result: naming.result })}>They did not say</Button>
        </Dialog>
      )}
    </div>
  );
}
