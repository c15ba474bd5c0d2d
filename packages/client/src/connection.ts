import ReconnectingWebSocket from 'partysocket/ws';
import { v4 as uuid } from 'uuid';
import {
  HEARTBEAT_MS,
  SUBPROTOCOL,
  type Presence,
  type Snapshot,
  type Stored,
} from './protocol.js';
import { request, SOME_TRIES } from './requests.js';

/** Which game to follow, and as whom. */
export interface ConnectOptions {
  readonly site: string;
  readonly id: string;
  /** Without one, the connection is a spectator's. */
  readonly token?: string | undefined;
  /** The class of sockets, where the runtime has none. */
  readonly WebSocket?: unknown;
}

/** What is known of a game just now. Each change makes a new object. */
export interface Live<View, Action> {
  readonly snapshot: Snapshot<View, Action>;
  /** The seats that have someone connected. */
  readonly present: readonly number[];
  readonly connected: boolean;
}

/** Follows a game and acts in it, through lost connections and restarts of the server. */
export class Connection<View = unknown, Action = unknown> {
  #live: Live<View, Action>;
  readonly #options: ConnectOptions;
  readonly #socket: ReconnectingWebSocket;
  readonly #listeners = new Set<() => void>();
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #justOpened = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Connects. Throws an `OnlineError` if the game or the token is unknown, or nobody answers. */
  static async open<View, Action>(options: ConnectOptions): Promise<Connection<View, Action>> {
    const { site, id, token } = options;
    return new Connection(
      options,
      await request(site, `games/${id}`, { token, tries: SOME_TRIES }),
    );
  }

  private constructor(options: ConnectOptions, snapshot: Snapshot<View, Action>) {
    const { site, id, token, WebSocket } = options;
    this.#options = options;
    this.#live = { snapshot, present: [], connected: true };
    this.#socket = new ReconnectingWebSocket(
      new URL(`api/games/${id}/live?presence`, site.replace(/^http/i, 'ws')).href,
      token ? [SUBPROTOCOL, `bearer.${token}`] : [SUBPROTOCOL],
      { WebSocket, minReconnectionDelay: 300, maxReconnectionDelay: 3_000 },
    );
    this.#socket.addEventListener('open', () => (this.#justOpened = true));
    this.#socket.addEventListener('close', () => this.#change({ connected: false }));
    this.#socket.addEventListener('message', ({ data }) => {
      this.#hear(JSON.parse(data as string) as Snapshot<View, Action> | Presence);
    });
  }

  /** What is known of the game just now. */
  readonly current = (): Live<View, Action> => this.#live;

  /** Calls `listener` after each change, until the function that it returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /**
   * Sends an action after those sent before, and keeps trying until the server answers. It resolves
   * once `current` has the action, and rejects with an `OnlineError` if the action is refused.
   * A caller that stores its own `key` can send the action again later: it is made only once.
   */
  act(action: Action, key: string = uuid()): Promise<void> {
    return this.#send('actions', { action, key });
  }

  /** Takes back the last step of a shared sheet. */
  undo(): Promise<void> {
    return this.#send('undo');
  }

  resign(): Promise<void> {
    return this.#send('resign');
  }

  /** Asks for a rematch, or agrees to one. */
  rematch(): Promise<void> {
    return this.#send('rematch');
  }

  /** The game as the JSON of an ordinary save. One with secrets has it only at its end. */
  save(tries = SOME_TRIES): Promise<unknown> {
    return this.#request('/save', tries);
  }

  /** Asks how the game stands, without waiting for a push. It keeps trying until the server answers. */
  async refresh(): Promise<void> {
    this.#show(await this.#request('', Infinity));
  }

  /** Connects afresh. Call it when a device wakes, whose socket may be dead without knowing. */
  wake(): void {
    if (!this.#closing.signal.aborted) this.#socket.reconnect();
  }

  close(): void {
    this.#closing.abort();
    this.#listeners.clear();
    this.#socket.close();
    clearTimeout(this.#watchdog);
  }

  #request<Answer>(path: string, tries: number, body?: object): Promise<Answer> {
    const { site, id, token } = this.#options;
    return request(site, `games/${id}${path}`, {
      body,
      token,
      tries,
      signal: this.#closing.signal,
    });
  }

  #send(path: string, fields: object = {}): Promise<void> {
    const sent = this.#queue.then(async () => {
      // On a shared sheet, someone else may be entering the same ball.
      const { shared, version: seen } = this.#live.snapshot;
      const body = { key: uuid(), ...fields, ...(shared && { after: seen }) };
      const { version } = await this.#request<Stored>(`/${path}`, Infinity, body);
      if (this.#live.snapshot.version < version) await this.refresh();
    });
    this.#queue = sent.catch(() => undefined);
    return sent;
  }

  #hear(message: Snapshot<View, Action> | Presence): void {
    clearTimeout(this.#watchdog);
    if (this.#closing.signal.aborted) return;
    this.#watchdog = setTimeout(() => this.wake(), 2.5 * HEARTBEAT_MS);
    const { present, connected } = this.#live;
    // A socket's first word stands even if it is older, as it is once a backup has been restored.
    if (!('present' in message)) this.#show(message, this.#justOpened);
    else if (!connected || String(present) !== String(message.present)) {
      this.#change({ present: message.present, connected: true });
    }
  }

  #show(snapshot: Snapshot<View, Action>, evenIfOlder = false): void {
    if (evenIfOlder) this.#justOpened = false;
    const { version, clock } = this.#live.snapshot;
    const isNews = clock ? snapshot.version >= version : snapshot.version > version;
    if (isNews || (evenIfOlder && snapshot.version < version)) this.#change({ snapshot });
  }

  #change(changes: Partial<Live<View, Action>>): void {
    this.#live = { ...this.#live, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
