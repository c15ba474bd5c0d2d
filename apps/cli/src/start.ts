import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { run } from './program.js';
import { fileError } from './shell/errors.js';
import { Terminal } from './shell/terminal.js';

/** Node's own stream takes a short write to a file for a whole one, and so hides a full disk. */
function standardOutput(): Writable {
  const { fd } = process.stdout;
  if (!fstatSync(fd).isFile()) return process.stdout;
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      try {
        writeFileSync(fd, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

/** Runs a command line as this process. */
export function start(args: string[]): void {
  const stdout = standardOutput();
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is not a failure.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit(0);
    console.error(`error: ${fileError('write', 'the output', error).message}`);
    process.exit(1);
  });
  const terminal = new Terminal({
    env: process.env,
    stdout,
    get stdin() {
      return process.stdin;
    },
    get stderr() {
      return process.stderr;
    },
  });
  void run(args, terminal).then((status) => {
    process.exitCode = status;
  });
}
