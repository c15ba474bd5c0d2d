import {
  chart,
  randomFleet,
  shipCells,
  whyIllegal,
  type ChartCell,
  type Fleet,
  type PlayerView,
  type Point,
  type Refusal,
  type Ship,
  type Size,
} from '@games/battleship';
import { Anchor, RotateCw, Shuffle, TriangleAlert } from 'lucide-react';
import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import { Button, capitalised, messageOf } from '../../shell/index.js';
import { Banner } from '../board/Banner.js';
import { placementOf, centredOn, shipAt, turnings } from './placement.js';
import { cellOf, Hull, Sea } from '../board/Sea.js';
import { Silhouette } from '../board/Waters.js';
import { cellWords } from '../words.js';
import type { BattleTable, Cast } from './table.js';
import { useArrangement } from './useArrangement.js';

interface Props {
  view: PlayerView;
  cast: Cast;
  dispatch: BattleTable['dispatch'];
}

/** The cell under a pointer, which may have left the button that captured it. */
function pointUnder({ currentTarget, clientX, clientY }: PointerEvent, size: Size): Point {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * size.width),
    y: Math.floor(((bottom - clientY) / height) * size.height),
  };
}

/** Arranging a fleet: drag a ship, or pick one and tap where it goes. */
export function Placing({ view, cast, dispatch }: Props) {
  const { rules, player } = view;
  const { fleet, board, arrange, declareReady, isSent } = useArrangement(view, dispatch);
  const complete = fleet.length === rules.fleet.length;
  const [picked, setPicked] = useState<number>();
  const [dragged, setDragged] = useState<Ship>();
  const [fault, setFault] = useState<string>();
  // Not `announce`, whose lines would outlast this screen and tell the next player the fleet.
  const [said, say] = useState('');
  const grip = useRef<{ cell: ChartCell; moved: boolean }>(undefined);
  // A fleet that was begun elsewhere goes on with its next ship.
  const selected = picked ?? (complete ? undefined : fleet.length);
  const nameOf = (index: number) => rules.fleet[index]!.name;

  const whyNot = (index: number, ship: Ship) =>
    whyIllegal(view, { type: 'place', player, fleet: fleet.toSpliced(index, 1, ship) });

  /** A clash is told from the side of the ship in hand, which may be either of the two. */
  function explain({ code, cell, ship, other, message }: Refusal, inHand: number): string {
    if (ship === undefined || other === undefined) return message;
    const blocker = nameOf(ship === inHand ? other : ship);
    return code === 'overlap'
      ? `${cell!} is taken by the ${blocker}.`
      : `It would touch the ${blocker}. Leave water between ships, also at corners.`;
  }

  function complain(message: string) {
    setFault(message);
    say(message);
  }

  function show(next: Fleet, words: string) {
    if (isSent) return;
    void arrange(next);
    setFault(undefined);
    say(words);
  }

  function move(index: number, ship: Ship) {
    const refusal = whyNot(index, ship);
    const cells = shipCells(ship, rules);
    const words = `${capitalised(nameOf(index))} from ${cells[0]!} to ${cells.at(-1)!}.`;
    if (refusal) complain(explain(refusal, index));
    else show(fleet.toSpliced(index, 1, ship), words);
  }

  function rotate() {
    const ship = selected === undefined ? undefined : fleet[selected];
    if (selected === undefined || !ship) {
      complain('Pick a ship on the board first.');
      return;
    }
    const turned = turnings(placementOf(ship, rules), rules).find(
      (place) => !whyNot(selected, place),
    );
    if (turned) move(selected, turned);
    else complain(`The ${nameOf(selected)} has no room to turn here.`);
  }

  function shuffle() {
    setPicked(undefined);
    try {
      show(randomFleet(rules), 'Fleet shuffled.');
    } catch (error) {
      complain(messageOf(error));
    }
  }

  function pick(index: number) {
    setPicked(index < fleet.length ? index : undefined);
    setFault(undefined);
    say(`${capitalised(nameOf(index))} picked.`);
  }

  function tap(cell: ChartCell) {
    if (cell.ship !== undefined) {
      if (cell.ship === selected) rotate();
      else pick(cell.ship);
    } else if (selected === undefined) {
      complain('Pick a ship first, then the place for it.');
    } else {
      const ship = fleet[selected];
      const upright = ship !== undefined && placementOf(ship, rules).upright;
      move(selected, shipAt(centredOn(cell, rules.fleet[selected]!.length, upright), rules));
    }
  }

  function drag(event: PointerEvent) {
    if (!grip.current || event.buttons === 0) return;
    const { cell, moved } = grip.current;
    const { x, y } = pointUnder(event, rules);
    if (!moved && x === cell.x && y === cell.y) return;
    grip.current = { cell, moved: true };
    const placement = placementOf(fleet[cell.ship!]!, rules);
    const ship = shipAt(
      { ...placement, x: placement.x + x - cell.x, y: placement.y + y - cell.y },
      rules,
    );
    setPicked(cell.ship);
    if (ship.at !== dragged?.at) setDragged(ship);
  }

  const drawn = chart(board);
  const button = (cell: ChartCell) => ({
    'aria-label': cellWords(cell, cell.ship === undefined ? undefined : nameOf(cell.ship)),
    'data-ship': cell.ship,
  });
  const grid: ComponentProps<'div'> = {
    onPointerDown(event) {
      const cell = cellOf(drawn, event);
      grip.current = cell?.ship === undefined ? undefined : { cell, moved: false };
      if (grip.current) (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: drag,
    onPointerUp() {
      if (dragged && selected !== undefined) move(selected, dragged);
    },
    onLostPointerCapture: () => setDragged(undefined),
    onClick(event) {
      const cell = cellOf(drawn, event);
      // A drag ends in a click, which is no tap. A key's click has no detail.
      if (cell && (event.detail === 0 || !grip.current?.moved)) tap(cell);
    },
    onKeyDown({ key, ctrlKey, metaKey }) {
      if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) rotate();
    },
  };

  const title =
    cast.you === player ? 'Place your ships' : `${cast.names[player]!}, place your ships`;
  const lifted = dragged ?? (selected === undefined ? undefined : fleet[selected]);
  const refused = dragged && selected !== undefined && whyNot(selected, dragged);
  const advice =
    selected === undefined
      ? `Drag a ship, or tap it to pick it up.${rules.touching ? '' : ' Ships may not touch.'}`
      : `Tap where the ${nameOf(selected)} goes${selected < fleet.length ? ', or tap it again to turn it' : ''}.`;

  return (
    <div className="bs-desk">
      <Banner icon={fault ? TriangleAlert : Anchor} title={title} tone={fault ? 'fault' : 'plain'}>
        {fault ?? advice}
      </Banner>
      <Sea chart={drawn} label="Your waters" button={button} grid={grid}>
        {lifted && <Hull ship={lifted} size={rules} className={refused ? 'refused' : 'lifted'} />}
      </Sea>
      <p className="sr-only" role="status">
        {said}
      </p>
      <div
        className="bs-dock"
        data-crowded={rules.fleet.length > 5 || undefined}
        role="group"
        aria-label="Your ships"
      >
        {rules.fleet.map(({ name, length }, index) => (
          <Button
            key={name}
            aria-pressed={index === selected}
            disabled={index > fleet.length}
            onClick={() => pick(index)}
          >
            <Silhouette length={length} />
            <span className="bs-ship-name">{capitalised(name)}</span>
          </Button>
        ))}
      </div>
      <div className="bs-controls bs-pair">
        <Button icon={RotateCw} onClick={rotate}>
          Rotate
        </Button>
        <Button icon={Shuffle} onClick={shuffle}>
          Shuffle
        </Button>
        <Button
          variant="primary"
          className="large"
          disabled={!complete || isSent}
          onClick={() => void declareReady()}
        >
          Ready
        </Button>
      </div>
    </div>
  );
}
