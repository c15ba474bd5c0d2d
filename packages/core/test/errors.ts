import { GameError } from '../src/index.js';

/** Stands in for an engine's error class. */
export class TestError extends GameError {
  name = 'TestError';
}

/** The refusal that a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof TestError) return error.toJSON();
    throw error;
  }
  throw new Error('Nothing was thrown.');
}
