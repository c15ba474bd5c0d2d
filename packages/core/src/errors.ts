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
  /** The kind of fault, as a word that a program can rely on. */
  readonly code: Code;
  /** What is wrong, in a sentence for people. */
  readonly message: string;
  /** The value at fault, in an argument (`rules.fleet[2]`) or in a save (`$.actions[3]`). */
  readonly path?: string | undefined;
}

/** The base of each engine's error class. It has the fields of that engine's refusal. */
export abstract class GameError<Fields extends Refusal = Refusal> extends Error {
  /** The kind of fault, as a word that a program can rely on. */
  declare readonly code: Fields['code'];
  /** The value at fault, in an argument (`rules.fleet[2]`) or in a save (`$.actions[3]`). */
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

/** A value, or a function that works it out once there is a refusal. */
type Lazy<Value, Fields> = Value | ((refusal: Fields) => Value);

/**
 * Runs `attempt`. If it is refused, the message gains a `prefix` and the fields these `changes`.
 * Given as functions they cost nothing until then, and can say how far a loop had come.
 */
export function within<Value, Fields extends Refusal>(
  EngineError: ErrorClass<never, Fields>,
  prefix: NoInfer<Lazy<string, Fields>>,
  changes: NoInfer<Lazy<Partial<Omit<Fields, 'message'>>, Fields>>,
  attempt: () => Value,
): Value {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const refusal = error.toJSON();
    const changed = typeof changes === 'function' ? changes(refusal) : changes;
    const { code, message, ...place } = { ...refusal, ...changed };
    const start = typeof prefix === 'function' ? prefix(refusal) : prefix;
    throw new EngineError(code as never, start + message, place);
  }
}
