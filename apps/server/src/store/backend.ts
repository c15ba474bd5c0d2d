import type { Dialect, RawBuilder } from 'kysely';

/** What one server process tells the others about a game. */
export interface Notice {
  readonly id: string;
  /** An event with this number has been stored. */
  readonly seq?: number;
  /** The seats that are connected to the process `from`. */
  readonly present?: readonly number[];
  readonly from?: string;
  /** Asks the others to say who is connected to them. */
  readonly ask?: boolean;
}

/** Hears the other processes. */
export interface Listener {
  hear(notice: Notice): void;
  /** Notices may have been missed. */
  resume(): void;
}

/** What differs between the databases. Every query and migration is the same for all. */
export interface Backend {
  /** For the log. It holds no password. */
  readonly description: string;
  readonly dialect: Dialect;
  /** Only where processes can share the database. */
  readonly notices?: {
    /** An expression on a new row of `events` that announces the row when it is committed. */
    readonly onInsert: RawBuilder<unknown>;
    send(notice: Notice): Promise<unknown>;
    listen(listener: Listener): Promise<void>;
    close(): Promise<void>;
  };
}
