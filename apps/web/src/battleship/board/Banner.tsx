import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  tone?: 'plain' | 'waiting' | 'won' | 'fault';
  /** The line below the title. */
  children: ReactNode;
}

/** What is happening. It takes the focus when the control that had it has left with its screen. */
export function Banner({ icon: Icon, title, tone = 'plain', children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={`bs-banner ${tone}`}>
      <span className="bs-badge">
        <Icon />
      </span>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{children}</p>
      </div>
    </div>
  );
}
