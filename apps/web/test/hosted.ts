// A stand-in for the server, small enough to step by hand: one game, kept by its engine's host.
import { OnlineError } from '@games/client';

export function hosted(game, names, { shared = false, rules } = {}) {
  const seats = names.map((name) => ({ name }));
  const start = game.create({ seats, rules, seed: 1 });
  const steps = [];
  const connections = [];
  const answered = new Set();
  let version = 0;

  function after(state, { seat, action, forfeit }) {
    if (forfeit) return game.forfeit(state, seat, forfeit);
    return shared ? game.applyAsScorer(state, action) : game.apply(state, seat, action);
  }
  const state = () => steps.reduce(after, start);

  const snapshot = (seat) =>
    structuredClone({
      game: game.name,
      version,
      seat,
      seats: names.map((name) => ({ name, free: false })),
      shared,
      view: game.view(state(), seat),
      toAct: game.toAct(state()),
      remaining: game.remaining(state()),
      over: game.isOver(state()),
      steps: { count: steps.length, last: steps.at(-1) },
      rematch: { wanted: [] },
      ...host.overrides,
    });

  function connect(seat) {
    const listeners = new Set();
    let live = { snapshot: snapshot(seat), present: [seat], connected: true };
    let cable = Promise.resolve();
    let mend;
    function show(changes) {
      live = { ...live, ...changes };
      for (const listener of listeners) listener();
    }

    async function send(change) {
      const seen = live.snapshot.version;
      await cable;
      if (shared && seen !== version) throw new OnlineError('outdated', 'The sheet has changed.');
      host.change(change);
    }

    const connection = {
      current: () => live,
      subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
      act: (action, key = {}) =>
        send(() => {
          if (!answered.has(key)) host.add({ seat, action });
          answered.add(key);
        }),
      resign: () => send(() => host.add({ seat, forfeit: 'resigned' })),
      undo: () => send(() => steps.pop()),
      rematch: () => send(() => (host.overrides = { rematch: { wanted: [seat] } })),
      save: async () => game.save({ seats, start, steps, id: 'hosted' }),
      close: () => undefined,
      push: () => live.connected && show({ snapshot: snapshot(seat) }),
      cut() {
        if (live.connected) cable = new Promise((resolve) => (mend = resolve));
        show({ connected: false });
      },
      mend() {
        show({ connected: true, snapshot: snapshot(seat) });
        mend?.();
      },
    };
    connections.push(connection);
    return connection;
  }

  const host = {
    steps,
    state,
    connect,
    connections,
    /** Fields of the snapshot that a test sets itself. */
    overrides: {},
    add(step) {
      after(state(), step);
      steps.push(step);
    },
    change(make) {
      make();
      version++;
      for (const connection of connections) connection.push();
    },
  };
  return host;
}
