import type { LucideIcon } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { checkSize } from '../files.js';
import { messageOf, notify } from './messages.js';

interface Look {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

type ButtonProps = Look & ComponentProps<'button'>;

/** A disabled button keeps the keyboard's focus, which would otherwise fall back to the page. */
export function Button(props: ButtonProps) {
  const { variant = 'plain', icon: Icon, className = '', disabled, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      className={`button ${variant} ${className}`}
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : rest.onClick}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className = '', ...rest }: ButtonProps & { label: string }) {
  return (
    <Button
      variant="quiet"
      className={`icon ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

export function LinkButton(props: Look & ComponentProps<'a'>) {
  const { variant = 'plain', icon: Icon, className = '', children, ...rest } = props;
  return (
    <a {...rest} className={`button ${variant} ${className}`}>
      {Icon && <Icon />}
      {children}
    </a>
  );
}

interface FileProps extends ButtonProps {
  accept: string;
  /** What it throws is shown, after the file's name. */
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ accept, onFile, ...rest }: FileProps) {
  const input = useRef<HTMLInputElement>(null);

  async function take(file: File) {
    try {
      checkSize(file);
      await onFile(file);
    } catch (error) {
      notify(`${file.name}: ${messageOf(error)}`, 'error');
    }
  }

  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Cleared, so that choosing the same file again counts as a change.
          target.value = '';
          if (file) void take(file);
        }}
      />
    </>
  );
}
