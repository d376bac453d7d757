import { useRef } from 'preact/hooks';
import type { InterviewScreen, View } from '../../src/protocol';
import { Button, Spinner } from '../controls';
import { PromptBody } from '../prompt/PromptBody';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { useFirstFocus } from '../useFirstFocus';
import { act, amend, openEvidence, send } from './act';
import { SummaryCard } from './SummaryCard';

/** The one thing that the interview is about just now. */
export function Stage({ view, offersAdvice }: InterviewScreen) {
  const { prompt, working, seed } = view;
  if (!prompt && !working && seed) return <Written seed={seed} />;
  if (view.driver === 'agent') {
    return (
      <section class="prompt stack">
        {prompt ? (
          <PromptBody prompt={prompt} openEvidence={openEvidence} />
        ) : (
          <p class="muted">{working?.label}</p>
        )}
      </section>
    );
  }
  if (!prompt) return <Working working={working} />;
  if (prompt.kind === 'summary') return <SummaryCard key={prompt.id} prompt={prompt} />;
  return (
    <PromptCard key={prompt.id} prompt={prompt} send={send} openEvidence={openEvidence}>
      {offersAdvice && prompt.kind === 'question' && !view.advice && (
        <LinkButton onClick={() => amend({ type: 'request-advice' })}>Get advice</LinkButton>
      )}
    </PromptCard>
  );
}

function Working({ working }: Pick<View, 'working'>) {
  return (
    <div class="working stack">
      {working?.provisional && (
        <p class="question provisional" dir="auto">
          {working.provisional}
        </p>
      )}
      <div class="row">
        <Spinner />
        <span class="muted">{working?.label}</span>
        <LinkButton onClick={() => act({ type: 'cancel' })}>Cancel</LinkButton>
      </div>
    </div>
  );
}

function Written({ seed }: { seed: string }) {
  const card = useRef<HTMLElement>(null);
  useFirstFocus(card);
  const isDraft = /\.draft\.ya?ml$/.test(seed);
  const reopen = () => amend({ type: 'reopen' });
  return (
    <section ref={card} class="prompt stack" tabIndex={-1} data-kind="written" aria-labelledby="written">
      <h2 id="written" class="question">
        {isDraft ? 'The draft is saved' : 'The seed is ready'}
      </h2>
      <p>
        <LinkButton onClick={() => act({ type: 'use-seed', how: 'open' })}>{seed}</LinkButton>
      </p>
      <p class="muted">
        {isDraft
          ? 'It has not passed the gates, and it lists what is still open.'
          : 'Commit it with your code, and hand it to whoever builds it.'}
      </p>
      <div class="row">
        {isDraft ? (
          <Button primary onClick={reopen}>
            Continue the interview
          </Button>
        ) : (
          <Button primary onClick={() => act({ type: 'use-seed', how: 'buildWithAgent' })}>
            Build with Agent
          </Button>
        )}
        <Button onClick={() => act({ type: 'use-seed', how: 'exportSeed' })}>Export</Button>
        {!isDraft && <Button onClick={() => act({ type: 'use-seed', how: 'evolveSeed' })}>Evolve</Button>}
        {!isDraft && <LinkButton onClick={reopen}>Continue the interview</LinkButton>}
      </div>
    </section>
  );
}
