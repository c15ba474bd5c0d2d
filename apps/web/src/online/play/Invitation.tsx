import { formatLink } from '@games/client';
import { useState } from 'react';
import { encode } from 'uqr';
import { Choice } from '../../shell/ui/Field.js';
import { LinkField } from '../../shell/ui/LinkField.js';
import { Notice } from '../../shell/ui/messages.js';
import { isLocal, usePublicSite } from '../site.js';

const purposes = [
  { value: 'play', label: 'To play' },
  { value: 'watch', label: 'To watch' },
];

/** A game's links, each with its QR code. Without `invite` there is only the one for watching. */
export function Invitation({ id, invite }: { id: string; invite: string | undefined }) {
  const [purpose, setPurpose] = useState('play');
  const site = usePublicSite();
  if (site === undefined) return <p role="status">Making the link…</p>;

  const plays = invite !== undefined && purpose === 'play';
  const url = formatLink({ site, id, invite: plays ? invite : undefined });
  return (
    <>
      {invite !== undefined && (
        <Choice
          label="Invite someone"
          hideLabel
          options={purposes}
          value={purpose}
          onChange={setPurpose}
        />
      )}
      <QrCode text={url} />
      <LinkField
        url={url}
        hint={
          plays
            ? 'Whoever has this link can join in.'
            : 'This link shows the game live, and nothing that is hidden.'
        }
      />
      {isLocal(site) && (
        <Notice>
          This link works only on this computer. For other devices, start the server with{' '}
          <code>--host</code>.
        </Notice>
      )}
    </>
  );
}

/** Dark on white in both themes, which is what cameras expect. */
function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="online-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}
