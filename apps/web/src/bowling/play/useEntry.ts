// The scorer's side of a sheet: which box the pad fills, and what a ball does there.
import {
  apply,
  describeResult,
  nextBall,
  scoreboard,
  whyIllegal,
  type Action,
  type Ball,
  type CorrectAction,
  type Place,
  type State,
} from '@games/bowling';
import type { SavedGame } from '@games/bowling/save';
import { useEffect, useMemo, useRef, useState } from 'react';
import { announce, type Table } from '../../shell/index.js';
import { sayBall } from '../wording.js';
import { ownResult, type MatchStanding } from './Teams.js';

/** Bowling has no secrets, so its view is the State. */
export interface SheetTable extends Table<State, Action, SavedGame> {
  /** What `rematch` is called, if it leads to something other than another game. */
  readonly rematchLabel?: string | undefined;
  /** The teams' standing, where the sheet does not hold all of their scores. */
  readonly match?: MatchStanding | undefined;
}

interface Correction {
  readonly place: Place;
  /** Its frame as it was when picked. The correction lapses if anyone changes that. */
  readonly frame: string;
  /** The correction that waits for leave to drop the frame's later balls. */
  readonly risky?: CorrectAction;
}

function frameAt({ seats, games }: State, { player, frame }: Place): string {
  return JSON.stringify([seats[player], games[player]?.[frame - 1]]);
}

function sayNext(state: State): string {
  const next = nextBall(state);
  if (!next) return `Game over. ${describeResult(state).join(' ')}`;
  return `Next: ${state.seats[next.player]!.name}, frame ${next.frame}, ball ${next.ball}.`;
}

/** The ball just put in a box, and the total that it makes. */
function sayEntry(state: State, { player, frame, ball }: Place): string {
  const { name, card, total } = scoreboard(state).bowlers[player]!;
  return `${name}: ${sayBall(card.frames[frame - 1]!.balls[ball - 1]!)}. Total ${total}.`;
}

/** Tells screen readers what is next after each change, led by the news if it was made here. */
function useCommentary(state: State, match: MatchStanding | undefined) {
  const heard = useRef({ state, news: '' });
  useEffect(() => {
    if (heard.current.state !== state)
      announce(`${heard.current.news} ${sayNext(ownResult(state, match))}`.trim());
    heard.current = { state, news: '' };
  }, [state, match]);

  return async (news: string, change: () => boolean | Promise<boolean>) => {
    heard.current.news = news;
    if (!(await change())) heard.current.news = '';
  };
}

export function useEntry({ view: state, dispatch, history, match }: SheetTable) {
  const next = useMemo(() => nextBall(state), [state]);
  const [picked, setPicked] = useState<Correction>();
  const correction = picked && (picked.frame === frameAt(state, picked.place) ? picked : undefined);
  if (picked && !correction) setPicked(undefined);
  const tell = useCommentary(state, match);

  function act(action: Action, news: string) {
    setPicked(undefined);
    void tell(news, () => dispatch(action));
  }

  function correct(action: CorrectAction) {
    if (whyIllegal(state, action)?.code === 'drops-balls')
      setPicked({ ...correction!, risky: action });
    else act(action, `Corrected. ${sayEntry(apply(state, action), action)}`);
  }

  function bowl(place: Place, result: Ball) {
    const action: Action = { type: 'bowl', player: place.player, result };
    act(action, sayEntry(apply(state, action), place));
  }

  function pick(place: Place) {
    setPicked({ place, frame: frameAt(state, place) });
    announce(`Correcting frame ${place.frame}, ball ${place.ball}.`);
  }

  const { undo, redo } = history ?? {};
  return {
    /** The box that the pad fills. There is none once the game is over. */
    place: correction?.place ?? next,
    correction,
    enter: (result: Ball) =>
      correction
        ? correct({ type: 'correct', ...correction.place, result, keepSpare: true })
        : bowl(next!, result),
    act,
    pick,
    cancel: () => setPicked(undefined),
    drop: () => correct({ ...correction!.risky!, drop: true }),
    undo: undo && (() => void tell('Undone.', undo)),
    redo: redo && (() => void tell('Redone.', redo)),
  };
}

export type Entry = ReturnType<typeof useEntry>;
