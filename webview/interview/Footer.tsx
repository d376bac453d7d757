import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import { amend } from './act';

/** The closing line and Undo. They stay in view, wherever on the page the last change was made. */
export function Footer({ next, undo }: Pick<View, 'next' | 'undo'>) {
  const footer = useRef<HTMLElement>(null);
  // Its text wraps, and whatever else must stay in view stands on top of it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      document.documentElement.style.setProperty('--footer-height', `${footer.current?.offsetHeight ?? 0}px`);
    });
    if (footer.current) observer.observe(footer.current);
    return () => observer.disconnect();
  }, []);

  return (
    <footer ref={footer}>
      <p role="status">{next}</p>
      {undo && (
        <span class="undo" title={`Undo ${undo}`}>
          <LinkButton label={`Undo ${undo}`} onClick={() => amend({ type: 'undo' })}>
            Undo<span class="undone"> {undo}</span>
          </LinkButton>
        </span>
      )}
    </footer>
  );
}
