import { GameError } from '@games/core';

export const exitStatus = { success: 0, badInput: 1, badUsage: 2, interrupted: 130 } as const;

/** A file, an answer or an argument's content is wrong. */
export class InputError extends Error {
  override name = 'InputError';
  /** Lines to show under the message, such as the end of a program's stderr. */
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}

/** The command line itself is wrong, such as two options that exclude each other. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** A dialogue stopped before its end. */
export class Interrupted extends Error {
  readonly reason: 'quit' | 'ctrl-c' | 'end-of-input';

  constructor(reason: Interrupted['reason']) {
    super('The input ended while an answer was still expected.');
    this.reason = reason;
  }
}

/** Whether an error blames the input, and so is explained rather than passed on. */
export function isInputError(error: unknown): error is Error {
  return error instanceof InputError || error instanceof GameError;
}

/** Runs `read`, and puts the place before the message of an input error that it throws. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${place}: ${error.message}`) : error;
  }
}

const FILE_CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is in the way',
  ENOTDIR: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'it would pass the limit on the size of a file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};

/** A failure to read or write a file, in words. */
export function fileError(verb: 'read' | 'write', name: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${verb} ${name}: ${FILE_CAUSES[code] ?? message}.`);
}
