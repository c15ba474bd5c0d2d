import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits, as a game's id, a token or an invitation. */
export const newSecret = (): string => randomBytes(16).toString('hex');

/** What is stored in a token's place. A token is random and long, so it needs no salt. */
export const hashOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');
