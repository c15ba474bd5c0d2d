// Which of a line-up's scores fill its places, and who stands in which.
import type { LineResult } from './results.js';

export const linesIn = (lines: readonly LineResult[], number: number): LineResult[] =>
  lines.filter(({ games }) => games[number - 1]);

export const describeTeamSize = (size: number): string =>
  `a team has ${size} bowler${size === 1 ? '' : 's'}`;

const isBowled = (line: LineResult, number: number) => line.games[number - 1]?.unbowled === null;

export const longestOf = (lines: readonly LineResult[]): number =>
  Math.max(0, ...lines.map(({ games }) => games.length));

/**
 * Whether a team has come to a game. Blind and vacancy scores are often written in advance, so for
 * only a part of the team they count once somebody has bowled that game or a later one.
 */
export const hasBegun = (lines: readonly LineResult[], number: number, teamSize: number): boolean =>
  lines.some(({ games }) => games.findLastIndex((game) => game?.unbowled === null) >= number - 1) ||
  linesIn(lines, number).length >= teamSize;

/** The most who bowled one game for one team. */
function mostBowlers(lineups: readonly (readonly LineResult[])[]): number {
  let most = 0;
  for (const lines of lineups) {
    for (let number = longestOf(lines); number > 0; number--)
      most = Math.max(most, lines.filter((line) => isBowled(line, number)).length);
  }
  return most;
}

/** The unbowled scores for which a game has no room: first those whose position is taken, then the nameless. */
function surplusIn(all: readonly LineResult[], number: number, size: number): LineResult[] {
  const lines = linesIn(all, number);
  const isTaken = (line: LineResult) =>
    line.position !== null &&
    lines.some((other) => other !== line && other.position === line.position);
  const weight = (line: LineResult) => 2 * Number(isTaken(line)) + Number(line.bowler === null);
  return lines
    .filter((line) => !isBowled(line, number))
    .reverse()
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, Math.max(0, lines.length - size));
}

function trimmed(lines: readonly LineResult[], size: number): LineResult[] {
  const surplus = Array.from({ length: longestOf(lines) }, (_, i) => surplusIn(lines, i + 1, size));
  return lines.map((line) => {
    const games = line.games.map((game, i) => (surplus[i]!.includes(line) ? null : game));
    const scores = games.filter((game) => game !== null);
    const scratch = scores.reduce((all, { pins }) => all + pins, 0);
    return { ...line, games, scratch, total: scratch + scores.length * line.handicap };
  });
}

/**
 * A week's line-ups without the blind and vacancy scores that fill no empty place, such as that of
 * an absentee for whom a substitute bowled. A team has room for as many as bowled for any team.
 */
export function withoutSurplus(
  lineups: readonly (readonly LineResult[])[],
  teamSize: number,
): readonly (readonly LineResult[])[] {
  if (lineups.every(({ length }) => length <= teamSize)) return lineups;
  const size = Math.max(teamSize, mostBowlers(lineups));
  return lineups.map((lines) => (lines.length > size ? trimmed(lines, size) : lines));
}

const overlap = (one: LineResult, other: LineResult) =>
  one.games.some((game, i) => game && other.games[i]);

/**
 * Each line's place for the duels: its position, unless two bowl in one at once. The other lines
 * take, in their order, the first place that is free in all their games. So a substitute who comes
 * in for game 2 has the place of the bowler who left, and nobody else moves.
 */
export function placesOf(lines: readonly LineResult[]): Map<LineResult, number> {
  const placed = lines.filter(({ position }) => position !== null);
  const clash = placed.some((line, i) =>
    placed.slice(0, i).some((other) => other.position === line.position && overlap(line, other)),
  );
  const places = new Map(clash ? [] : placed.map((line) => [line, line.position!]));
  const first = Math.min(1, ...places.values());
  for (const line of lines) {
    if (places.has(line)) continue;
    const taken = new Set([...places].flatMap(([other, at]) => (overlap(line, other) ? at : [])));
    let place = first;
    while (taken.has(place)) place++;
    places.set(line, place);
  }
  return places;
}
