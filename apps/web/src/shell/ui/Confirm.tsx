import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button.js';
import { Dialog } from './Dialog.js';

interface Props {
  title: string;
  /** The words on the button that leaves things as they are, and on the one that does not. */
  no: string;
  yes: string;
  icon?: LucideIcon;
  onYes: () => void;
  /** Called for either answer, and for none. */
  onClose: () => void;
  /** What would be lost. */
  children: ReactNode;
}

/** Asks before something is done that loses more than it shows. */
export function Confirm({ title, no, yes, icon, onYes, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row">
        <Button onClick={onClose}>{no}</Button>
        <Button
          variant="danger"
          icon={icon}
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
