import type { ComponentChildren } from 'preact';
import type { View } from '../../src/protocol';
import { useDraft } from '../drafts';
import { Notice } from '../Notice';
import { LinkButton } from '../quietButtons';
import { amend } from './act';

/** What the user should know and need not act on. Each shows until it is dismissed. */
export function Notices({ view: { masked, notices } }: { view: View }) {
  const others = notices.filter((notice) => !masked.some(({ placeholder }) => notice.includes(placeholder)));
  return (
    <>
      {masked.map(({ placeholder, kind, canUnmask }) => (
        <Dismissable
          key={placeholder}
          text={`What looked like a secret (${kind}) was replaced by ${placeholder}. It was neither saved nor sent.`}
        >
          {canUnmask && (
            <LinkButton onClick={() => amend({ type: 'unmask', placeholder })}>
              It is no secret: put it back
            </LinkButton>
          )}
        </Dismissable>
      ))}
      {others.map((notice) => (
        <Dismissable key={notice} text={notice} />
      ))}
    </>
  );
}

function Dismissable({ text, children }: { text: string; children?: ComponentChildren }) {
  const [dismissed, setDismissed] = useDraft(`dismissed:${text}`);
  if (dismissed) return null;
  return (
    <Notice tone="info">
      <p dir="auto">{text}</p>
      <div class="row ways-out small">
        {children}
        <LinkButton onClick={() => setDismissed('yes')}>Dismiss</LinkButton>
      </div>
    </Notice>
  );
}
