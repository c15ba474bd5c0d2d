import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { isSettling } from '../second-tap.js';
import { IconButton } from './Button.js';

interface Props {
  title: string;
  /** Called for Escape, the close button and a tap outside. */
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing it before it is removed gives the focus back to what opened it.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={onClose}
      onMouseDown={({ target, currentTarget }) => {
        if (target === currentTarget && !isSettling(currentTarget)) onClose();
      }}
    >
      <div className="dialog-body stack">
        <h2 id={id}>{title}</h2>
        {children}
        <IconButton className="dialog-close" icon={X} label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}
