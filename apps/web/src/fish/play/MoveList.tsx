import { formatAction, type Action } from '@games/fish';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import { gridCell, IconButton, KeyGrid } from '../../shell/index.js';
import { Emblem } from '../board/Artwork.js';

interface Props {
  actions: readonly Action[];
  /** How many of the actions the board shows. */
  step: number;
  onStep: (step: number) => void;
}

export function MoveList({ actions, step, onStep }: Props) {
  const section = useRef<HTMLElement>(null);
  const last = actions.length;

  // Unlike scrollIntoView, this never moves the page. An observer also reports the first size.
  useEffect(() => {
    const current = section.current!.querySelector<HTMLElement>('[aria-current="true"]');
    const list = current?.parentElement;
    if (!list) return undefined;
    const observer = new ResizeObserver(() =>
      list.scrollTo(
        current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2,
        current.offsetTop - list.clientHeight / 2,
      ),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [step]);

  const stepper = (label: string, icon: typeof ChevronLeft, to: number, className = '') => (
    <IconButton
      label={label}
      icon={icon}
      className={className}
      disabled={to === step || to < 0 || to > last}
      onClick={() => onStep(to)}
    />
  );

  return (
    <section className="fish-moves" aria-label="Moves" ref={section}>
      <KeyGrid
        label="Move list"
        className="fish-move-list"
        onClick={({ target }) => {
          const number = (target as Element).closest('button')?.value;
          if (number) onStep(Number(number));
        }}
      >
        {last === 0 && <p className="hint">No moves yet.</p>}
        {actions.map((action, index) => (
          <Entry key={index} action={action} number={index + 1} isCurrent={index + 1 === step} />
        ))}
      </KeyGrid>
      {stepper('To the start', ChevronFirst, 0, 'fish-far')}
      {stepper('Previous move', ChevronLeft, step - 1)}
      {stepper('Next move', ChevronRight, step + 1)}
      {stepper('To the latest move', ChevronLast, last, 'fish-far')}
    </section>
  );
}

const Entry = memo(function Entry(props: { action: Action; number: number; isCurrent: boolean }) {
  const { action, number, isCurrent } = props;
  return (
    <button type="button" value={number} aria-current={isCurrent} {...gridCell(0, number)}>
      <small>{number}</small>
      <Emblem color={action.player} />
      <span className="sr-only"> {action.player} </span>
      {formatAction(action)}
    </button>
  );
});
