import writeFileAtomic from 'write-file-atomic';
import { fileError } from './errors.js';

/** Writes a whole file or nothing: a kill or a full disk leaves what was there before. */
export function writeText(file: string, text: string): void {
  try {
    writeFileAtomic.sync(file, text);
  } catch (error) {
    throw fileError('write', file, error);
  }
}
