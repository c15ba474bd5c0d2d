/** The codes that mean the same in every engine. */
export type CommonCode =
  | 'invalid-argument'
  | 'invalid-action'
  | 'limit-exceeded'
  | 'empty-save'
  | 'not-json'
  | 'foreign-format'
  | 'newer-version'
  | 'invalid-save'
  | 'illegal-action';

/** Why something is not allowed, as plain data. An engine adds the places of its own game. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  /** The value at fault, in an argument (`rules.fleet[2]`) or in a save (`$.actions[3]`). */
  readonly path?: string | undefined;
}

/** The base of each engine's error class. It has the fields of that engine's refusal. */
export abstract class GameError<Fields extends Refusal = Refusal> extends Error {
  declare readonly code: Fields['code'];
  declare readonly path?: string;
  readonly #fields: Fields;

  constructor(
    code: Fields['code'],
    message: string,
    place: Partial<Omit<Fields, 'code' | 'message'>> = {},
  ) {
    super(message);
    const fields: Record<string, unknown> = { code, message };
    for (const [key, value] of Object.entries(place))
      if (value !== undefined) fields[key] ??= value;
    Object.assign(this, (this.#fields = fields as Fields));
  }

  /** The error as plain data. */
  toJSON(): Fields {
    return { ...this.#fields };
  }
}

/** An engine's error class. Shared code is given one, so that callers only ever catch that. */
export type ErrorClass<Code extends string = CommonCode, Fields extends Refusal = Refusal> = new (
  code: Code,
  message: string,
  place?: { readonly path?: string | undefined },
) => GameError<Fields>;

/** Runs `attempt`, and returns why it was refused, if it was. Any other error is a defect. */
export function refusalOf<Fields extends Refusal>(
  EngineError: ErrorClass<never, Fields>,
  attempt: () => unknown,
): Fields | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof EngineError) return error.toJSON();
    throw error;
  }
}

/** Runs `attempt`. If it is refused, the message gains a `prefix` and the fields these `changes`. */
export function within<Value, Fields extends Refusal>(
  EngineError: ErrorClass<never, Fields>,
  prefix: string,
  changes: NoInfer<Partial<Omit<Fields, 'message'>>>,
  attempt: () => Value,
): Value {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { code, message, ...place } = { ...error.toJSON(), ...changes };
    throw new EngineError(code as never, prefix + message, place);
  }
}
