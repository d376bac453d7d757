import type { Prompt } from '../../src/protocol';
import { Notice } from '../Notice';
import { Citation, Links, type OpenEvidence } from './Sources';

/** Everything in a prompt that is read rather than operated. */
export function PromptBody({ prompt, openEvidence }: { prompt: Prompt; openEvidence: OpenEvidence }) {
  return (
    <>
      {prompt.notice && (
        <Notice tone="warning">
          <p id="prompt-notice">{prompt.notice}</p>
        </Notice>
      )}
      {prompt.kind === 'failure' ? (
        // A cause and its remedy are too long for a headline.
        <Notice tone="warning">
          <h2 id="prompt-text" dir="auto">
            {prompt.text}
          </h2>
        </Notice>
      ) : (
        <h2 id="prompt-text" class="question" dir="auto">
          {prompt.text}
        </h2>
      )}
      <div id="prompt-details" class="stack">
        {prompt.why && (
          <p class="muted" dir="auto">
            {prompt.why}
          </p>
        )}
        {prompt.proposal && <blockquote dir="auto">{prompt.proposal}</blockquote>}
        <Sections sections={prompt.sections} />
        {prompt.evidence.map((evidence) => (
          <Citation key={`${evidence.file}:${evidence.line}`} evidence={evidence} open={openEvidence} />
        ))}
        <Links links={prompt.links} />
      </div>
    </>
  );
}

/** Titled lists. An empty one takes no room. */
export function Sections({ sections = [] }: { sections: Prompt['sections'] }) {
  const filled = sections.filter(({ items }) => items.length > 0);
  if (filled.length === 0) return null;
  return (
    <dl class="sections">
      {filled.map(({ title, items }) => (
        <div key={title} data-section={title}>
          <dt>{title}</dt>
          {items.map((item) => (
            <dd key={item} dir="auto">
              {item}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
