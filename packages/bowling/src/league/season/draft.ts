// A season while actions are applied to it: the only place that says what each may do, and does.
import { quote } from '@games/core';
import type { Writable } from '../../checks.js';
import { BowlingError } from '../../errors.js';
import { limits } from '../../limits.js';
import { perfectScore, presets } from '../../scoring/rules.js';
import { placeholderOf } from '../names.js';
import type { EditBowlerAction, EditWeekAction, ScoresAction, SeasonChange } from './actions.js';
import { Members, refused, withFormerNames } from './members.js';
import { changed, withChanges, type LeagueRules } from './rules.js';
import { partsOf } from './score.js';
import type { Bowler, Line, Lineup, Match, SeasonState, Team, Week, WeekPlan } from './state.js';

/** An object without its fields that are `null` or `undefined`, as JSON would give it back. */
export function compact<Value extends object>(
  value: Value,
): { [Key in keyof Value]: NonNullable<Value[Key]> } {
  const fields: Partial<Value> = {};
  for (const key in value) if ((value[key] ?? null) !== null) fields[key] = value[key];
  return fields as never;
}

const hasScore = (line: Line) => line.games.some((score) => score !== null);

export class Draft {
  name: string;
  rules: LeagueRules;
  readonly teams: Members<Team>;
  readonly bowlers: Members<Bowler>;
  weeks: Week[];

  constructor({ name, rules, teams, bowlers, weeks }: SeasonState) {
    this.name = name;
    this.rules = rules;
    this.teams = new Members('team', limits.seasonTeams, teams);
    this.bowlers = new Members('bowler', limits.seasonBowlers, bowlers);
    this.weeks = [...weeks];
  }

  state(): SeasonState {
    const { name, rules, teams, bowlers, weeks } = this;
    return { name, rules, teams: [...teams.all], bowlers: [...bowlers.all], weeks: [...weeks] };
  }

  week(number: number): Week {
    const week = this.weeks[number - 1];
    if (week) return week;
    throw refused(`There is no week ${number}; the season has ${this.weeks.length}.`);
  }

  apply(action: SeasonChange): void {
    switch (action.type) {
      case 'league':
        this.name = action.name ?? this.name;
        this.#setRules(withChanges(this.rules, action.rules ?? {}));
        break;
      case 'add-team':
        this.teams.add({ name: action.name });
        break;
      case 'rename-team':
        this.#renameTeam(this.teams.get(action.team), action.name);
        break;
      case 'remove-team':
        this.#removeTeam(this.teams.get(action.team));
        break;
      case 'add-bowler':
        this.bowlers.add(this.#bowlerOf(action));
        break;
      case 'edit-bowler':
        this.#editBowler(action);
        break;
      case 'merge-bowlers':
        this.#merge(this.bowlers.get(action.bowler), this.bowlers.get(action.into));
        break;
      case 'remove-bowler':
        this.#removeBowler(this.bowlers.get(action.bowler));
        break;
      case 'schedule':
        this.#schedule(action.from ?? 1, action.weeks);
        break;
      case 'add-week':
        this.#addWeek(action.week ?? this.weeks.length + 1, action);
        break;
      case 'edit-week':
        this.#editWeek(action);
        break;
      case 'scores':
        this.#enterScores(action);
        break;
    }
  }

  #setRules(rules: LeagueRules): void {
    const [before, best] = [this.rules, rules].map(({ variant }) => perfectScore(presets[variant]));
    this.rules = rules;
    if (best! < before!) this.#changeLineups((lineup, week) => this.#checked(lineup, week));
  }

  #changeLineups(change: (lineup: Lineup, week: number) => Lineup): void {
    this.weeks = this.weeks.map((week, i) => ({
      ...week,
      lineups: week.lineups.map((lineup) => change(lineup, i + 1)),
    }));
  }

  /** Gives a team another name in the schedule and on the roster, or takes it out of them. */
  #replaceTeam(old: string, name: string | undefined): void {
    const replaced = (match: Match) => {
      const teams = match.teams.flatMap((team) => (team === old ? (name ?? []) : team));
      return teams.length === 0 ? [] : { ...match, teams: teams as [string] };
    };
    this.weeks = this.weeks.map((week) => ({ ...week, matches: week.matches.flatMap(replaced) }));
    for (const bowler of this.bowlers.all.filter(({ team }) => team === old))
      this.bowlers.replace(bowler, compact({ ...bowler, team: name }));
  }

  #renameTeam(team: Team, name: string): void {
    this.teams.replace(team, { ...team, name });
    this.#replaceTeam(team.name, name);
    this.#changeLineups((lineup) =>
      lineup.team === team.name ? { ...lineup, team: name } : lineup,
    );
  }

  #checkNoScores(name: string, isTheirs: (lineup: Lineup) => boolean): void {
    const index = this.weeks.findIndex(({ lineups }) => lineups.some(isTheirs));
    if (index >= 0)
      throw refused(`${quote(name)} has scores in week ${index + 1}, so cannot be removed.`);
  }

  #removeTeam(team: Team): void {
    this.#checkNoScores(team.name, (lineup) => lineup.team === team.name);
    this.teams.remove(team);
    this.#replaceTeam(team.name, undefined);
  }

  #bowlerOf({ name, team, id, entering, formerNames }: Bowler): Bowler {
    const own = team === undefined ? undefined : this.teams.get(team).name;
    return compact({ name, team: own, id, entering: entering && compact(entering), formerNames });
  }

  #renameInLines(old: string, bowler: string): void {
    this.#changeLineups((lineup, week) => {
      if (!lineup.lines.some((line) => line.bowler === old)) return lineup;
      const lines = lineup.lines.map((line) => (line.bowler === old ? { ...line, bowler } : line));
      return this.#checked({ ...lineup, lines }, week);
    });
  }

  #editBowler({ bowler: who, name, team, id, entering }: EditBowlerAction): void {
    const bowler = this.bowlers.get(who);
    const edited = this.#bowlerOf(compact(changed(bowler, { name, team, id, entering })));
    this.bowlers.replace(bowler, edited);
    if (edited.name !== bowler.name) this.#renameInLines(bowler.name, edited.name);
  }

  #merge(bowler: Bowler, into: Bowler): void {
    if (bowler === into)
      throw refused(`${quote(into.name)} cannot be merged with the same bowler.`);
    this.bowlers.remove(bowler);
    this.bowlers.replace(into, withFormerNames({ ...bowler, ...into }, bowler));
    this.#renameInLines(bowler.name, into.name);
  }

  #removeBowler(bowler: Bowler): void {
    this.#checkNoScores(bowler.name, ({ lines }) =>
      lines.some((line) => line.bowler === bowler.name),
    );
    this.bowlers.remove(bowler);
  }

  #weekOf(
    { date, label, positionRound, matches }: WeekPlan,
    number: number,
    lineups: Week['lineups'],
  ): Week {
    /** The games in which each team has a match; 0 stands for all of them. */
    const busy = new Map<string, readonly number[]>();
    const own = matches.map(({ teams, lane, games }): Match => {
      const names = teams.map((team) => this.teams.get(team).name) as [string];
      if (games?.length === 0) throw refused(`A match in week ${number} has no games.`);
      for (const name of names) {
        const others = busy.get(name) ?? [];
        if (others.some((game) => game === 0 || (games?.includes(game) ?? true)))
          throw refused(`${quote(name)} would bowl two matches at once in week ${number}.`);
        busy.set(name, [...others, ...(games ?? [0])]);
      }
      return compact({
        teams: names,
        lane,
        games: games && [...new Set(games)].sort((a, b) => a - b),
      });
    });
    return compact({
      date,
      label,
      positionRound: positionRound ? true : undefined,
      matches: own,
      lineups,
    });
  }

  #setWeeks(weeks: Week[]): void {
    if (weeks.length > limits.seasonWeeks)
      throw new BowlingError('limit-exceeded', `A season has at most ${limits.seasonWeeks} weeks.`);
    this.weeks = weeks;
  }

  #schedule(from: number, plans: readonly WeekPlan[]): void {
    if (from > 1) this.week(from - 1);
    const last = this.weeks.findLastIndex(({ lineups }) => lineups.length > 0) + 1;
    if (last >= from) throw refused(`Week ${last} has scores, so a new schedule starts after it.`);
    const weeks = plans.map((plan, i) => this.#weekOf(plan, from + i, []));
    this.#setWeeks([...this.weeks.slice(0, from - 1), ...weeks]);
  }

  #addWeek(number: number, plan: WeekPlan): void {
    if (number > 1) this.week(number - 1);
    this.#setWeeks(this.weeks.toSpliced(number - 1, 0, this.#weekOf(plan, number, [])));
  }

  #editWeek({ week: number, date, label, positionRound, matches }: EditWeekAction): void {
    const week = this.week(number);
    const plan = compact(changed(week, { date, label, positionRound, matches }));
    this.weeks[number - 1] = this.#weekOf(plan, number, week.lineups);
  }

  /** A line-up with the roster's spelling of each name, and without its empty lines. */
  #checked({ team, lines, forfeit }: Lineup, week: number): Lineup {
    const best = perfectScore(presets[this.rules.variant]);
    const fault = (reason: string) => refused(`Week ${week}, ${team}: ${reason}`);
    const own: Line[] = [];
    for (const { bowler: who, position, handicap, games } of lines.filter(hasScore)) {
      const person =
        who === undefined || placeholderOf(who) ? undefined : this.bowlers.get(who).name;
      const others = person === undefined ? [] : own.filter((line) => line.bowler === person);
      for (const [i, score] of games.entries()) {
        if (score === null) continue;
        const { unbowled, total = 0 } = partsOf(score);
        if (total > best) throw fault(`${total} is more than the ${best} of a perfect game.`);
        if (!unbowled && person === undefined) throw fault(`the score of ${total} has no bowler.`);
        if (others.some((line) => (line.games[i] ?? null) !== null))
          throw fault(`${quote(person)} has two scores in game ${i + 1}.`);
      }
      const line: Partial<Writable<Line>> = who === undefined ? {} : { bowler: person ?? who };
      if (position !== undefined) line.position = position;
      if (handicap !== undefined) line.handicap = handicap;
      line.games = games.slice(0, games.findLastIndex((score) => score !== null) + 1);
      own.push(line as Line);
    }
    return forfeit ? { team, lines: own, forfeit } : { team, lines: own };
  }

  #enterScores({ week: number, team, lines, forfeit }: ScoresAction): void {
    const week = this.week(number);
    const lineup = this.#checked({ team: this.teams.get(team).name, lines, forfeit }, number);
    const others = week.lineups.filter((other) => other.team !== lineup.team);
    const isEmpty = lineup.lines.length === 0 && !forfeit;
    this.weeks[number - 1] = { ...week, lineups: isEmpty ? others : [...others, lineup] };
  }
}
