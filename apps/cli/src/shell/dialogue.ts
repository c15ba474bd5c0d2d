import { pipedAnswers, typedAnswers, type Answers } from './answers.js';
import { InputError, Interrupted, isInputError, UsageError } from './errors.js';
import { plain } from './plain.js';
import { Screen } from './screen.js';
import type { Terminal } from './terminal.js';

/** Questions and their answers, one a line, the same from a keyboard as from a pipe. */
export class Dialogue {
  readonly screen: Screen;
  readonly #answers: Answers;

  constructor(screen: Screen, answers: Answers) {
    this.screen = screen;
    this.#answers = answers;
  }

  /**
   * Asks until `read` accepts the trimmed answer. An engine's error or an `InputError` from `read`
   * is explained, and the question asked again. `quit` and `exit` end any dialogue, and `help`
   * shows the lines of `help`, if there are any.
   */
  async ask<T>(
    question: string,
    read: (answer: string) => T,
    help?: readonly string[],
  ): Promise<T> {
    const { colors } = this.screen;
    for (;;) {
      const answer = (await this.#answers.next(`${colors.bold(question)} `)).trim();
      if (/^(quit|exit)$/i.test(answer)) throw new Interrupted('quit');
      if (help && /^help$/i.test(answer)) {
        await this.screen.interpose([...help, ''], () =>
          this.ask('Press Enter to go back.', String),
        );
        continue;
      }
      try {
        return read(answer);
      } catch (error) {
        if (!isInputError(error) && !(error instanceof UsageError)) throw error;
        this.screen.complain(plain(error.message));
      }
    }
  }

  /** Asks for yes or no. */
  confirm(question: string): Promise<boolean> {
    return this.ask(`${question} (y/n)`, (answer) => {
      if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
      throw new InputError('Answer y or n.');
    });
  }

  /** Asks for one of some words; its start is enough, and an empty answer picks `usual`. */
  choose<Word extends string>(
    question: string,
    words: readonly Word[],
    usual: Word,
  ): Promise<Word> {
    return this.ask(`${question} (${words.join(', ')}) [${usual}]`, (answer) => {
      if (answer === '') return usual;
      const typed = answer.toLowerCase();
      const started = words.filter((word) => word.toLowerCase().startsWith(typed));
      const word =
        started.length === 1 ? started[0] : started.find((w) => w.length === typed.length);
      if (word !== undefined) return word;
      throw new InputError(`Answer one of ${words.join(', ')}.`);
    });
  }

  /** The same dialogue, with each answer fetched by `next`. */
  through(next: (prompt: string, answers: Answers) => Promise<string>): Dialogue {
    const answers = this.#answers;
    return new Dialogue(this.screen, { ...answers, next: (prompt) => next(prompt, answers) });
  }

  /** Whether a script has sent the next answer already. */
  isAhead(): boolean {
    return this.#answers.isAhead();
  }

  /** Waits for something other than an answer, and lets Ctrl-C through meanwhile. */
  during<T>(work: T | Promise<T>): Promise<T> {
    return this.#answers.during(Promise.resolve(work));
  }

  /** Drops the line that is being typed, because its question has changed. */
  forgetTyping(): void {
    this.#answers.forgetTyping();
  }

  /** Lets Ctrl-C through between steps that ask nothing, such as the moves of bots. */
  checkInterrupt(): Promise<void> {
    return this.#answers.checkInterrupt();
  }
}

/** Holds a dialogue, and leaves the terminal as it was found however that ends. */
export async function withDialogue<T>(
  terminal: Terminal,
  { fullScreen }: { fullScreen: boolean },
  talk: (dialogue: Dialogue) => Promise<T>,
): Promise<T> {
  const screen = new Screen(terminal, fullScreen);
  const answers = terminal.interactive ? typedAnswers(terminal) : pipedAnswers(terminal);
  try {
    return await talk(new Dialogue(screen, answers));
  } finally {
    answers.close();
    screen.close();
  }
}
