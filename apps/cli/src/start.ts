import { run } from './program.js';
import { Terminal } from './shell/terminal.js';

/** Runs a command line as this process. */
export function start(args: string[]): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is not a failure.
    if (error.code === 'EPIPE') process.exit(0);
    console.error(`error: Cannot write the output: ${error.message}`);
    process.exit(1);
  });
  void run(args, new Terminal(process)).then((status) => {
    process.exitCode = status;
  });
}
