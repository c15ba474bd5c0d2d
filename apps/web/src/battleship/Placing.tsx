import {
  chart,
  randomFleet,
  shipCells,
  whyIllegal,
  type Action,
  type ChartCell,
  type Fleet,
  type Player,
  type Point,
  type Ship,
  type State,
} from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import { Anchor, RotateCw, Shuffle, TriangleAlert } from 'lucide-react';
import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import { Button, messageOf, type OpenGame } from '../shell/index.js';
import { Banner } from './Banner.js';
import { berthOf, centredOn, shipIn, turnings } from './berths.js';
import { Hull, Sea } from './Sea.js';
import { Silhouette } from './Waters.js';
import { capitalised, cellWords } from './words.js';

interface Props {
  game: OpenGame<SavedGame>;
  state: State;
  player: Player;
  title: string;
}

/** The cell under a pointer that one of the board's buttons has captured. */
function pointUnder({ currentTarget, clientX, clientY }: PointerEvent, { rules }: State): Point {
  const { left, bottom, width, height } = currentTarget.parentElement!.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * rules.width),
    y: Math.floor(((bottom - clientY) / height) * rules.height),
  };
}

/** Arranging a fleet: drag a ship, or pick one and tap where it goes. */
export function Placing({ game, state, player, title }: Props) {
  const { rules } = state;
  const board = state.boards[player];
  const fleet: Fleet = board.fleet.map(({ at, length, direction }) => ({ at, length, direction }));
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

  const placing = (index: number, ship: Ship): Action => ({
    type: 'place',
    player,
    fleet: fleet.toSpliced(index, 1, ship),
  });

  function complain(message: string) {
    setFault(message);
    say(message);
  }

  function arrange(action: Action, words: string) {
    const refusal = whyIllegal(state, action);
    if (refusal) {
      // The ship in hand needs no naming: the last sentence says what is in its way.
      complain(refusal.message.split('. ').at(-1)!);
      return;
    }
    // Only the latest arrangement is worth keeping.
    const others = game.save.actions.filter((old) => old.type !== 'place' || old.player !== player);
    game.change({ actions: [...others, action] });
    setFault(undefined);
    say(words);
  }

  function move(index: number, ship: Ship) {
    const cells = shipCells(ship, rules);
    arrange(
      placing(index, ship),
      `${capitalised(nameOf(index))} from ${cells[0]!} to ${cells.at(-1)!}.`,
    );
  }

  function rotate() {
    const ship = selected === undefined ? undefined : fleet[selected];
    if (selected === undefined || !ship) {
      complain('Pick a ship on the board first.');
      return;
    }
    const turned = turnings(berthOf(ship, rules), rules).find(
      (place) => !whyIllegal(state, placing(selected, place)),
    );
    if (turned) move(selected, turned);
    else complain(`The ${nameOf(selected)} has no room to turn here.`);
  }

  function shuffle() {
    setPicked(undefined);
    try {
      arrange({ type: 'place', player, fleet: randomFleet(rules) }, 'Fleet shuffled.');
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
      const upright = ship !== undefined && berthOf(ship, rules).upright;
      move(selected, shipIn(centredOn(cell, rules.fleet[selected]!.length, upright), rules));
    }
  }

  function drag(event: PointerEvent) {
    if (!grip.current || event.buttons === 0) return;
    const { cell, moved } = grip.current;
    const { x, y } = pointUnder(event, state);
    if (!moved && x === cell.x && y === cell.y) return;
    grip.current = { cell, moved: true };
    const berth = berthOf(fleet[cell.ship!]!, rules);
    const ship = shipIn({ ...berth, x: berth.x + x - cell.x, y: berth.y + y - cell.y }, rules);
    setPicked(cell.ship);
    if (ship.at !== dragged?.at) setDragged(ship);
  }

  const button = (cell: ChartCell): ComponentProps<'button'> & { 'data-ship'?: number } => ({
    'aria-label': cellWords(cell, cell.ship === undefined ? undefined : nameOf(cell.ship)),
    'data-ship': cell.ship,
    onPointerDown(event) {
      grip.current = cell.ship === undefined ? undefined : { cell, moved: false };
      if (grip.current) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: drag,
    onPointerUp() {
      if (dragged && selected !== undefined) move(selected, dragged);
    },
    onLostPointerCapture: () => setDragged(undefined),
    onClick({ detail }) {
      // A drag ends in a click, which is no tap. A key's click has no detail.
      if (detail === 0 || !grip.current?.moved) tap(cell);
    },
    onKeyDown({ key, ctrlKey, metaKey }) {
      if (key.toLowerCase() === 'r' && !ctrlKey && !metaKey) rotate();
    },
  });

  const lifted = dragged ?? (selected === undefined ? undefined : fleet[selected]);
  const refused =
    dragged && selected !== undefined && whyIllegal(state, placing(selected, dragged));
  const advice =
    selected === undefined
      ? `Drag a ship, or tap it to pick it up.${rules.touching ? '' : ' Ships may not touch.'}`
      : `Tap where the ${nameOf(selected)} goes${selected < fleet.length ? ', or tap it again to turn it' : ''}.`;

  return (
    <div className="bs-desk">
      <Banner icon={fault ? TriangleAlert : Anchor} title={title} tone={fault ? 'fault' : 'plain'}>
        {fault ?? advice}
      </Banner>
      <Sea chart={chart(board)} label="Your waters" button={button}>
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
          disabled={!complete}
          onClick={() => game.act({ type: 'ready', player })}
        >
          Ready
        </Button>
      </div>
    </div>
  );
}
