/** A request that is refused, in words that its sender may read. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly code: string;
  readonly status: number;

  constructor(code: string, message: string, status = 400) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** The refusal of something that the game's present state does not allow. */
export const conflict = (code: string, message: string) => new Refused(code, message, 409);

/** The refusal of something that is past a limit for now. */
export const tooMany = (message: string) => new Refused('too-many', message, 429);
