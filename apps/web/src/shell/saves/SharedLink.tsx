import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useCatalog } from '../catalog.js';
import { messageOf } from '../ui/messages.js';
import { Loading, Problem } from '../ui/Page.js';
import { decodeLink } from './link.js';
import { openText } from './open.js';

interface Props<View> {
  payload: string;
  /** Checks the text that `Format.view` wrote, and throws a sentence if it is not valid. */
  parse: (text: string) => View | Promise<View>;
  children: (view: View) => ReactNode;
}

/** Shows what a link carries, or says why the link is broken. */
export function SharedView<View>({ payload, parse, children }: Props<View>) {
  const [result, setResult] = useState<{ view: View } | { error: string }>();
  const read = useEffectEvent(parse);

  useEffect(() => {
    decodeLink(payload)
      .then((text) => read(text))
      .then(
        (view) => setResult({ view }),
        (error: unknown) => setResult({ error: messageOf(error) }),
      );
  }, [payload]);

  if (!result) return <Loading />;
  if ('error' in result) return <Problem title="This link is broken">{result.error}</Problem>;
  return children(result.view);
}

/** Stores the game that a link carries, and goes to it. */
export function SharedGame({ game, payload }: { game: string; payload: string }) {
  const catalog = useCatalog();
  const open = (text: string) => openText(catalog, text, { game, replace: true });
  return (
    <SharedView payload={payload} parse={open}>
      {() => <Loading />}
    </SharedView>
  );
}
