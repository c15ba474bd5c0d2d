import { Info, TriangleAlert, X } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';

type Tone = 'info' | 'error';

interface Line {
  readonly id: number;
  readonly text: string;
}

interface Board {
  readonly toast?: Line & { readonly tone: Tone };
  readonly spoken: readonly Line[];
}

const toastMs = 6000;
const listeners = new Set<() => void>();
let board: Board = { spoken: [] };
let lastId = 0;

function post(change: Partial<Board>): void {
  board = { ...board, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says `text` to screen readers only. The last few stay, so a quick reply cuts none short. */
export function announce(text: string): void {
  post({ spoken: [...board.spoken.slice(-3), { id: ++lastId, text }] });
}

/** Shows `text` over the page for a few seconds or, for an error, until it is dismissed. */
export function notify(text: string, tone: Tone = 'info'): void {
  const id = ++lastId;
  post({ toast: { id, text, tone } });
  if (tone === 'error') return;
  setTimeout(() => {
    if (board.toast?.id === id) post({ toast: undefined });
  }, toastMs);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A message that is part of the page. */
export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      {tone === 'error' ? <TriangleAlert /> : <Info />}
      <div>{children}</div>
    </div>
  );
}

/** Where `announce` and `notify` appear. */
export function Messages() {
  const { toast, spoken } = useSyncExternalStore(subscribe, () => board);
  return (
    <aside className="messages" aria-label="Messages">
      <div className="sr-only" role="log" aria-label="Announcements">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div aria-live="polite">
        {toast && (
          <div key={toast.id} className="toast">
            <Notice tone={toast.tone}>{toast.text}</Notice>
            <button
              type="button"
              className="button quiet icon"
              aria-label="Dismiss"
              onClick={() => post({ toast: undefined })}
            >
              <X />
            </button>
          </div>
        )}
      </div>
    </aside>
  );
}
