// What the assistant's banner says.
import { formatChance, formatShots, type Cell, type Shot } from '@games/battleship';
import type { Odds } from '@games/battleship/ai';
import { Crosshair, Crown, Move, Pencil, Radar, TriangleAlert } from 'lucide-react';
import type { ComponentProps } from 'react';
import { counted } from '../../shell/index.js';
import type { Banner } from '../board/Banner.js';
import type { Advice } from './useAdvice.js';

interface Situation {
  readonly shots: readonly Shot[];
  readonly advice: Advice;
  /** The cell that an answer would be about. */
  readonly at: Cell | undefined;
  readonly isMoving: boolean;
  readonly isDefeated: boolean;
}

function basis({ method, layouts, error }: Odds): string {
  if (method === 'estimated') return 'by estimate';
  if (method === 'sampled') return `sampled to ±${(100 * error).toFixed(1)} points`;
  const count = layouts.toLocaleString('en', { notation: 'compact', compactDisplay: 'long' });
  return `over ${count} ${layouts === 1 ? 'layout' : 'layouts'}`;
}

function prospect({ odds, aim, running }: Advice, at: Cell): string {
  if (running || !odds) return running ? 'Counting the layouts that fit…' : '';
  const chance = `${aim.length > 1 ? `${at}: ` : ''}${formatChance(odds.cells[at]!)}% for a hit`;
  return `${chance}, ${basis(odds)}.`;
}

export function guidanceOf(situation: Situation): ComponentProps<typeof Banner> {
  const { shots, advice, at, isMoving, isDefeated } = situation;
  const { aim, contradiction, error, running } = advice;
  const index = shots.findIndex((shot) => shot.at === at);
  const entry = shots[index];
  if (entry && isMoving) {
    return {
      icon: Move,
      title: `Move shot ${index + 1}`,
      children: 'Tap the cell where it really fell.',
    };
  }
  if (entry) {
    const suspect = contradiction?.conflicts.find(({ shot }) => shot === index);
    const fitting = [...new Set(suspect?.instead.map(({ result }) => result))].join(' or ');
    const remedy = fitting && fitting !== entry.result ? ` Everything fits with ${fitting}.` : '';
    return {
      icon: Pencil,
      title: `Correct shot ${index + 1}`,
      children: `You noted ${formatShots([entry])}.${remedy}`,
    };
  }
  const fault = { icon: TriangleAlert, tone: 'fault' } as const;
  if (error !== undefined) return { ...fault, title: 'No advice', children: error };
  if (contradiction) {
    return {
      ...fault,
      title: 'These cannot all be true',
      children: 'No fleet fits the marked entries. Tap the one that is wrong.',
    };
  }
  if (isDefeated && !running) {
    return {
      icon: Crown,
      tone: 'won',
      title: 'The fleet is sunk',
      children: `It took ${counted(shots.length, 'shot')}.`,
    };
  }
  if (!at)
    return {
      icon: Radar,
      tone: 'waiting',
      title: 'Counting…',
      children: 'Every layout that fits the shots.',
    };
  return {
    icon: Crosshair,
    title: aim.includes(at) ? `Shoot at ${aim.join(' ')}` : `You shot at ${at}`,
    children: prospect(advice, at),
  };
}
