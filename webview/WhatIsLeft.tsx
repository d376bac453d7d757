import { useState } from 'preact/hooks';
import type { View } from '../src/protocol';
import { LinkButton } from './quietButtons';

const SHOWN_AT_FIRST = 5;

interface Props extends Pick<View, 'decisions' | 'missing'> {
  /** Asks a decision next. Undefined while none can be taken. */
  take: ((id: string) => unknown) | undefined;
  /** Otherwise a long list shows only its start, until the user asks for more. */
  whole?: boolean;
}

/** The open decisions, weightiest first, and whatever else the seed still needs. */
export function WhatIsLeft({ decisions, missing, take, whole = false }: Props) {
  const [isUnfolded, setUnfolded] = useState(whole);
  const showsAll = isUnfolded || decisions.length <= SHOWN_AT_FIRST + 1;
  const shown = decisions.filter(({ current }, index) => showsAll || current || index < SHOWN_AT_FIRST);
  return (
    <ul class="what-is-left">
      {shown.map(({ id, title, weighty, current }) => (
        <li key={id} class={current ? 'current' : undefined} dir="auto">
          {take && !current ? (
            <LinkButton label={`Decide next: ${title}`} onClick={() => take(id)}>
              {asHeading(title)}
            </LinkButton>
          ) : (
            asHeading(title)
          )}
          {(current || !weighty) && (
            <>
              {' '}
              <span class="muted small">({current ? 'now' : 'optional'})</span>
            </>
          )}
        </li>
      ))}
      {shown.length < decisions.length && (
        <li class="more">
          <LinkButton onClick={() => setUnfolded(true)}>
            and {decisions.length - shown.length} more…
          </LinkButton>
        </li>
      )}
      {missing.map((text) => (
        <li key={text} class="muted">
          {text}
        </li>
      ))}
    </ul>
  );
}

/** A title is written to follow "Still to decide:". A name from the code keeps its case. */
const asHeading = (title: string) =>
  title.replace(/^\p{Ll}(?=\p{Ll}*(\s|$))/u, (letter) => letter.toUpperCase());
