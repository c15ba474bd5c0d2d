const everyCell = [...'abcdefghij'].flatMap((x) =>
  Array.from({ length: 10 }, (_, y) => `${x}${y + 1}`),
);

/** For each game, a command line and the answers that play it to its end. */
export const SCRIPTS = [
  {
    game: 'bowling',
    args: ['Ann', 'Bo', 'Cy'],
    answers: Array.from({ length: 30 }, () => ['7', '2']).flat(),
  },
  { game: 'fish', args: ['beginner', 'beginner', '--work', '50', '--seed', '1'], answers: [] },
  {
    game: 'battleship',
    args: ['--level', 'random', '--random', '--seed', '1'],
    answers: everyCell,
  },
];

export const typed = (answers) => answers.map((answer) => `${answer}\n`).join('');
