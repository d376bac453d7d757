import type { Prompt } from '../../src/protocol';
import { Notice } from '../Notice';
import { Citation, Links, type OpenEvidence } from './Sources';

/** Everything in a prompt that is read rather than operated. */
export function PromptBody({ prompt, openEvidence }: { prompt: Prompt; openEvidence: OpenEvidence }) {
  const sections = prompt.sections?.filter(({ items }) => items.length > 0) ?? [];
  const empty = prompt.sections?.filter(({ items }) => items.length === 0).map(({ title }) => title) ?? [];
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
        {sections.length > 0 && (
          <dl class="sections">
            {sections.map(({ title, items }) => (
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
        )}
        {empty.length > 0 && <p class="muted empty-sections">Nothing under: {empty.join(', ')}.</p>}
        {prompt.evidence.map((evidence) => (
          <Citation key={`${evidence.file}:${evidence.line}`} evidence={evidence} open={openEvidence} />
        ))}
        <Links links={prompt.links} />
      </div>
    </>
  );
}
