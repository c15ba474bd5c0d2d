import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { isSettling } from '../second-tap.js';
import { IconButton } from './Button.js';

interface Props {
  title: string;
  /** Called for Escape, the close button and a tap outside. */
  onClose: () => void;
  /**
   * For a few buttons that are wanted at once. The page behind is covered but not made inert, for
   * which a browser styles all of it again.
   */
  isMenu?: boolean;
  children: ReactNode;
}

/** Takes Tab from a menu's last button to its first, and back. */
function keepFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Tab') return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  if (event.shiftKey) buttons.reverse();
  if (buttons.slice(0, -1).includes(event.target as HTMLButtonElement)) return;
  event.preventDefault();
  buttons[0]!.focus();
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, isMenu = false, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    if (isMenu) dialog.showPopover();
    else dialog.showModal();
    // Closing it before it is removed gives the focus back to what opened it.
    return () => (isMenu ? dialog.hidePopover() : dialog.close());
  }, [isMenu]);

  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      aria-modal
      tabIndex={-1}
      popover={isMenu ? 'auto' : undefined}
      onCancel={onClose}
      onToggle={({ newState }) => isMenu && newState === 'closed' && onClose()}
      onKeyDown={isMenu ? keepFocus : undefined}
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget) return;
        // The press would move the focus away from what closing gives it back to.
        event.preventDefault();
        if (!isSettling(event.currentTarget)) onClose();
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
