/**
 * The scores of one series of a team, while its night is settled. It is used again each night,
 * since new lists would live long enough to swell the heap.
 */
export class TeamNight {
  readonly team: number;
  /** The games so far. The lists below have a number for each, and may be longer. */
  games = 0;
  readonly totals: number[] = [];
  /** How many scores a game has: in all, bowled, and blind or vacant with their pins. */
  readonly places: number[] = [];
  readonly bowlers: number[] = [];
  readonly given: number[] = [];
  /** Each score's game and row. */
  readonly #scores: number[] = [];
  #end = 0;

  constructor(team: number) {
    this.team = team;
  }

  add(game: number, row: number, pins: number, isBowled: boolean): void {
    for (let next = this.games; next <= game; this.games = ++next)
      this.totals[next] = this.places[next] = this.bowlers[next] = this.given[next] = 0;
    this.totals[game]! += pins;
    this.places[game]!++;
    if (isBowled) this.bowlers[game]!++;
    // Only a season has rules that give a blind score which the file does not.
    else if (pins > 0) this.given[game]!++;
    this.#scores[this.#end++] = game;
    this.#scores[this.#end++] = row;
  }

  /** The rows of each game that has a blind or vacancy score with its pins. */
  openGames(): Map<number, number[]> {
    const open = new Map<number, number[]>();
    for (let game = 0; game < this.games; game++) if (this.given[game]! > 0) open.set(game, []);
    for (let i = 0; i < this.#end; i += 2) open.get(this.#scores[i]!)?.push(this.#scores[i + 1]!);
    return open;
  }

  clear(): void {
    this.games = this.#end = 0;
  }
}
