import { Copy, Share2 } from 'lucide-react';
import { Button } from './Button.js';
import { copyText } from './clipboard.js';
import { TextField } from './Field.js';

interface Props {
  url: string;
  hint: string;
  /** Called once the link has been copied or sent. */
  onDone?: () => void;
}

/** A link to pass on, with the ways of doing so that the browser has. */
export function LinkField({ url, hint, onDone }: Props) {
  const copy = () => {
    copyText(url, 'Link');
    onDone?.();
  };
  // The promise is rejected when the user closes the share sheet.
  const send = () => void navigator.share({ url }).then(onDone, () => undefined);
  return (
    <>
      <TextField label="Link" value={url} hint={hint} readOnly onFocus={(e) => e.target.select()} />
      <div className="row">
        <Button variant="primary" icon={Copy} onClick={copy}>
          Copy link
        </Button>
        {'share' in navigator && (
          <Button icon={Share2} onClick={send}>
            Send
          </Button>
        )}
      </div>
    </>
  );
}
