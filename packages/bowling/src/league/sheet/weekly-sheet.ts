// The sheet that is pinned up each week.
import type {
  HighLists,
  Highs,
  MatchResult,
  RosterLine,
  Side,
  Standings,
  TeamStanding,
  WeekResult,
} from '../season/results.js';
import { replaySeason, type Season } from '../season/season.js';
import { standings, type StandingsOptions } from '../season/standings.js';
import { table, tag, type Column, type Content } from './html.js';
import { STYLE } from './style.js';
import { describeRules } from './wording.js';

const section = (title: string, ...contents: Content[]) =>
  tag('section', tag('h2', title), contents);
/** A heading and what must be on its page. Firefox does not know `break-after: avoid`. */
const whole = (title: string, content: Content) =>
  tag('div class="whole"', tag('h2', title), content);
const orBlank = (figure: number) => (figure === 0 ? null : figure);
const withCommas = (pins: number) => pins.toLocaleString('en');

const titleOf = ({ week, label, date }: WeekResult) =>
  [`Week ${week}`, label, date].filter(Boolean).join(' · ');

/** Of a split season, the part that is being bowled, with the whole season's points beside it. */
function standingsTable({ teams, parts }: Standings, hasHandicap: boolean): Content {
  const part = parts.at(-1);
  const overall = new Map(parts.length > 1 ? teams.map((team) => [team.name, team]) : []);
  const columns: Column<TeamStanding>[] = [
    { title: 'Place', cell: ({ rank }) => rank },
    { title: 'Team', kind: 'name', cell: ({ name }) => name },
    { title: 'Won', kind: 'key', cell: ({ points }) => points },
    { title: 'Lost', cell: ({ lost }) => lost },
    { title: '% won', cell: ({ share }) => (share === null ? null : (100 * share).toFixed(1)) },
    { title: 'Pins', cell: ({ pins }) => withCommas(pins) },
    {
      title: 'With hdcp',
      cell: ({ pinsWithHandicap }) => hasHandicap && withCommas(pinsWithHandicap),
    },
    { title: 'Avg', cell: ({ average }) => orBlank(average) },
    { title: 'High game', cell: ({ highGame }) => orBlank(highGame) },
    { title: 'High series', cell: ({ highSeries }) => orBlank(highSeries) },
    { title: 'Season won', cell: ({ name }) => overall.get(name)?.points ?? null },
    { title: 'Season lost', cell: ({ name }) => overall.get(name)?.lost ?? null },
  ];
  const leaders = parts.slice(0, -1).map(({ from, to, teams }) => {
    const first = teams.filter(({ rank }) => rank === 1);
    const points = Math.max(0, ...first.map((team) => team.points));
    return `Weeks ${from} to ${to} were won by ${first.map(({ name }) => name).join(' and ')}, with ${points} points. `;
  });
  const rows = (part?.teams ?? teams).map((team) => [team]);
  return (
    rows.length > 0 &&
    section(
      part ? `Standings, weeks ${part.from} to ${part.to}` : 'Standings',
      tag('div class="standings"', table(null, rows, columns)),
      leaders.length > 0 && tag('p', leaders),
    )
  );
}

function remarkOn(side: Side, match: MatchResult | undefined): string | undefined {
  if (side.forfeit) return 'forfeit';
  if (!match) return 'no opponent';
  if (match.status === 'pending' && side.games.length === 0)
    return match.sides.length === 1 ? 'bye, not bowled' : 'not bowled';
  if (match.sides.length === 1) return 'bye';
  return match.sides.some(({ forfeit }) => forfeit) ? 'unopposed' : undefined;
}

function results(week: WeekResult, hasHandicap: boolean): Content {
  const groups = [
    ...week.matches.map((match) => match.sides.map((side) => ({ side, match }))),
    ...week.unmatched.map((side) => [{ side, match: undefined }]),
  ];
  type Row = (typeof groups)[number][number];
  const longest = groups.flat().reduce((most, { side }) => Math.max(most, side.games.length), 0);
  const games = Array.from({ length: longest }, (_, i): Column<Row> => ({
    title: longest === 1 ? 'Pins' : `Game ${i + 1}`,
    cell({ side, match }) {
      const game = side.games[i];
      if (!game) return null;
      const other = match?.sides
        .find((rival) => rival !== side)
        ?.games.find(({ number }) => number === game.number);
      return (other ? game.total > other.total : game.points > 0)
        ? tag('b', game.total)
        : game.total;
    },
  }));
  const columns: Column<Row>[] = [
    { title: 'Game', cell: ({ match }) => match?.games?.join(', ') ?? null },
    { title: 'Lane', cell: ({ side }) => side.lane },
    {
      title: 'Team',
      kind: 'name',
      cell({ side, match }) {
        const remark = remarkOn(side, match);
        return [side.team, remark !== undefined && tag('small', ` (${remark})`)];
      },
    },
    ...games,
    { title: 'Total', cell: ({ side }) => longest > 1 && orBlank(side.total) },
    {
      title: 'Won',
      kind: 'key',
      cell: ({ side, match }) => match !== undefined && match.status !== 'pending' && side.points,
    },
  ];
  const note = `${hasHandicap ? 'Pins are with handicap. ' : ''}A game that was won is bold.`;
  return (
    groups.length > 0 &&
    section(`Results: ${titleOf(week)}`, table(null, groups, columns), tag('p', tag('small', note)))
  );
}

function pairings(week: WeekResult): Content {
  const columns: Column<MatchResult>[] = [
    { title: 'Game', cell: ({ games }) => games?.join(', ') ?? null },
    {
      title: 'Lanes',
      cell: ({ lanes }) => lanes?.join('–') ?? null,
    },
    {
      title: 'Teams',
      kind: 'name',
      cell: ({ sides: [first, second] }) => [
        first!.team,
        tag('small', second ? ' v ' : ' (bye)'),
        second?.team ?? null,
      ],
    },
  ];
  return (
    week.matches.length > 0 &&
    section(
      `Next: ${titleOf(week)}`,
      table(
        null,
        week.matches.map((match) => [match]),
        columns,
      ),
      week.positionRound &&
        tag('p', tag('small', 'A position round: first meets second, and so on.')),
    )
  );
}

function outstanding({ outstanding: all }: Standings): Content {
  const matches = all.filter(({ teams }) => teams.length === 2);
  const shown = matches.slice(0, 12).map(({ week, teams }) => `week ${week}, ${teams.join(' v ')}`);
  const more = matches.length > shown.length ? `; and ${matches.length - shown.length} more` : '';
  return (
    matches.length > 0 && tag('p', tag('b', 'Still to be bowled: '), `${shown.join('; ')}${more}.`)
  );
}

function highs(title: string, { teams, bowlers }: Highs, hasHandicap: boolean): Content {
  const kinds: [keyof HighLists, string][] = [
    ['highGame', 'game'],
    ['highSeries', 'series'],
    ['highGameWithHandicap', 'game with handicap'],
    ['highSeriesWithHandicap', 'series with handicap'],
  ];
  const cards = (who: string, lists: HighLists) =>
    kinds.slice(0, hasHandicap ? 4 : 2).map(([kind, what]) =>
      table(
        `${who} ${what}`,
        [lists[kind]],
        [
          { title: 'Name', kind: 'name', cell: ({ name }) => name },
          { title: 'Pins', kind: 'key', cell: ({ pins }) => pins },
        ],
      ),
    );
  return (
    teams.highGame.length > 0 &&
    tag(
      'section',
      whole(title, tag('div class="cards highs"', cards('Team', teams), cards('Bowler', bowlers))),
    )
  );
}

function rosters({ teams, bowlers }: Standings, hasHandicap: boolean): Content {
  const dash = (figure: number | null) => (figure === null || figure === 0 ? '–' : figure);
  const columns: Column<RosterLine>[] = [
    { title: 'Bowler', kind: 'name', cell: ({ name }) => name },
    { title: 'Games', cell: ({ games }) => games },
    { title: 'Pins', cell: ({ pins }) => withCommas(pins) },
    { title: 'Avg', kind: 'key', cell: ({ average }) => dash(average) },
    { title: 'Hdcp', cell: ({ handicap }) => hasHandicap && (handicap ?? '–') },
    { title: 'High game', cell: ({ highGame }) => dash(highGame) },
    { title: 'High series', cell: ({ highSeries }) => dash(highSeries) },
  ];
  const cards = [...teams.map(({ name }) => name), null].flatMap((name) => {
    const own = bowlers.filter(({ team }) => team === name);
    return own.length > 0 ? [table(name ?? 'Substitutes', [own], columns)] : [];
  });
  const rows = (cards: Content[]) => cards.length > 0 && tag('div class="cards rosters"', cards);
  return (
    bowlers.length > 0 &&
    tag('section', whole('Rosters', rows(cards.slice(0, 2))), rows(cards.slice(2)))
  );
}

/**
 * The weekly sheet as one HTML page that needs no other file and has no script: standings, results,
 * next week's lanes, high scores and rosters. It prints on A4 and on Letter.
 */
export function renderWeeklySheet(season: Season, options: StandingsOptions = {}): string {
  const all = standings(season, options);
  const { rules } = replaySeason(season);
  const { name, through, weeks, lastWeek, nextWeek } = all;
  const hasHandicap = rules.handicap !== null;
  const when = lastWeek
    ? [`Week ${through} of ${weeks}`, lastWeek.date].filter(Boolean).join(' · ')
    : 'Before week 1';
  const head = tag(
    'head',
    {
      html: '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    },
    tag('title', `${name}: ${when}`),
    tag('style', { html: STYLE }),
  );
  const main = tag(
    'main',
    standingsTable(all, hasHandicap),
    outstanding(all),
    tag(
      'div class="beside"',
      lastWeek && results(lastWeek, hasHandicap),
      nextWeek && pairings(nextWeek),
    ),
    highs('High scores of the week', all.highs.week, hasHandicap),
    through > 1 && highs('High scores of the season', all.highs.season, hasHandicap),
    rosters(all, hasHandicap),
  );
  const body = tag(
    'body',
    tag('header', tag('h1', name), tag('p', when)),
    main,
    tag('footer', describeRules(rules)),
  );
  return `<!doctype html>\n${tag('html lang="en"', head, body).html}\n`;
}
