/*
 * Files are written whole or not at all: the text goes to a draft beside the file, and the draft
 * takes the file's name once it is on the disk. The usual libraries for this (write-file-atomic,
 * atomically) take a short write for a whole one, and so cut a file when the disk is nearly full.
 */
import { mkdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import stubborn from 'stubborn-fs';
import { fileError } from './errors.js';

/** Windows refuses a rename while a virus scanner or an indexer has the file open. */
const RENAME_RETRY_MS = 5000;

/** A lock is held for one read and one rename. One this old was left by a process that died. */
const STALE_LOCK_MS = 10_000;

/** A file's new text, on the disk under another name. */
class Draft {
  /** The file itself, behind any links. */
  readonly target: string;
  readonly #path: string;

  constructor(file: string) {
    this.target = stubborn.attempt.realpathSync(file)?.toString() ?? file;
    this.#path = `${this.target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  }

  /** A file that is there keeps its own mode. */
  write(text: string, mode?: number): void {
    const old = statSync(this.target, { throwIfNoEntry: false });
    writeFileSync(this.#path, text, { flush: true, mode: old?.mode ?? mode });
    if (!old) return;
    stubborn.attempt.chownSync(this.#path, old.uid, old.gid);
    stubborn.attempt.chmodSync(this.#path, old.mode);
  }

  publish(): void {
    stubborn.retry.renameSync({ timeout: RENAME_RETRY_MS })(this.#path, this.target);
  }

  discard(): void {
    stubborn.attempt.unlinkSync(this.#path);
  }
}

/** Writes a whole file or nothing: a kill or a full disk leaves what was there before. */
export function writeText(file: string, text: string): void {
  const draft = new Draft(file);
  try {
    // A device or a pipe, such as /dev/stdout, must not be replaced.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
      writeFileSync(file, text);
      return;
    }
    draft.write(text);
    draft.publish();
  } catch (error) {
    draft.discard();
    throw fileError('write', file, error);
  }
}

/**
 * As `writeText`, unless the file is there and holds something other than `known`. Of several
 * processes that replace the same text at the same moment, one succeeds and the rest get `false`.
 */
export async function replaceText(
  file: string,
  known: string | undefined,
  text: string,
  mode?: number,
): Promise<boolean> {
  const draft = new Draft(file);
  try {
    draft.write(text, mode);
    return await locked(draft.target, () => {
      const isThere = statSync(file, { throwIfNoEntry: false }) !== undefined;
      if (isThere && new TextDecoder().decode(readFileSync(file)) !== known) return false;
      draft.publish();
      return true;
    });
  } catch (error) {
    throw fileError('write', file, error);
  } finally {
    draft.discard();
  }
}

/** Runs `work` while no other process does for this file. Only one can make the lock's folder. */
async function locked<T>(file: string, work: () => T): Promise<T> {
  const lock = `${file}.lock`;
  for (;;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - made) > STALE_LOCK_MS) rmSync(lock, { recursive: true, force: true });
    else await delay(5);
  }
  try {
    return work();
  } finally {
    rmdirSync(lock);
  }
}
