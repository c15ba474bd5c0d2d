// The usual rules, written plainly and apart from the engine: four a team, 90% of 220, one point a
// game and one for the series, a blind of the average less 10, and a vacancy of 120.

/** A line of a team's week: the bowler, and what was typed in each game. */
export type Line = [bowler: string, cells: string[]];

/** A week's matches, each with the lines of its two teams. */
export type Week = { team: string; lines: Line[] }[][];

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** Each team's points and scratch pins, best first. */
export function tableOf(weeks: Week[], entering: Map<string, number>) {
  const bowled = new Map<string, number[]>();
  const table = new Map<string, { name: string; points: number; pins: number }>();

  function averageOf(bowler: string) {
    const games = bowled.get(bowler) ?? [];
    if (bowler === 'Vacant') return 120;
    return games.length < 3 ? entering.get(bowler)! : Math.floor(sum(games) / games.length);
  }

  function gameOf(lines: Line[], game: number) {
    const present = lines.filter(([, cells]) => cells[game] !== '');
    const pins = present.map(([bowler, cells]) =>
      cells[game] === 'v'
        ? 120
        : cells[game] === 'b'
          ? averageOf(bowler) - 10
          : Number(cells[game]),
    );
    const handicaps = present.map(([bowler]) =>
      Math.max(0, Math.floor((9 * (220 - averageOf(bowler))) / 10)),
    );
    return { pins: sum(pins), total: sum(pins) + sum(handicaps) };
  }

  for (const matches of weeks) {
    for (const sides of matches) {
      const games = sides.map(({ lines }) => [0, 1, 2].map((game) => gameOf(lines, game)));
      const totals = games
        .map((own) => own.map(({ total }) => total))
        .map((own) => [...own, sum(own)]);
      for (const [i, { team }] of sides.entries()) {
        const line = table.get(team) ?? { name: team, points: 0, pins: 0 };
        line.points += sum(
          totals[i].map((own, at) => (Math.sign(own - totals[1 - i][at]) + 1) / 2),
        );
        line.pins += sum(games[i].map(({ pins }) => pins));
        table.set(team, line);
      }
    }
    for (const [bowler, cells] of matches.flat().flatMap(({ lines }) => lines)) {
      const games = cells.map(Number).filter((pins) => pins > 0);
      bowled.set(bowler, [...(bowled.get(bowler) ?? []), ...games]);
    }
  }
  return [...table.values()].sort((a, b) => b.points - a.points || b.pins - a.pins);
}
