import type { InterviewScreen, Prompt, View } from '../../src/protocol';
import { RefineCard } from '../lines/RefineCard';
import { ReviewCard } from '../lines/ReviewCard';
import { PromptBody } from '../prompt/PromptBody';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { WhatIsLeft } from '../WhatIsLeft';
import { amend, openEvidence, send, takeDecision } from './act';
import { useAskBack } from './AskBack';
import { SummaryCard } from './SummaryCard';
import { Working } from './Working';
import { Written } from './Written';

/** The one thing that the interview is about just now. */
export function Stage({ view, offersAdvice }: InterviewScreen) {
  const { prompt, working, seed } = view;
  if (!prompt && !working && seed) return <Written seed={seed} />;
  // The review is the person's, whoever held the interview.
  if (view.driver === 'agent' && prompt?.kind !== 'restate') {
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
  if (!prompt) return <Working view={view} />;
  return <OpenPrompt key={prompt.id} prompt={prompt} view={view} offersAdvice={offersAdvice} />;
}

function OpenPrompt({ prompt, view, offersAdvice }: { prompt: Prompt; view: View; offersAdvice: boolean }) {
  const askBack = useAskBack(view);
  const { kind, reading, spec } = prompt;
  if (kind === 'summary') return <SummaryCard prompt={prompt} />;
  if (kind === 'finish') return <FinishCard prompt={prompt} view={view} />;
  if (reading) return <RefineCard prompt={prompt} reading={reading} body={askBack.exchanges} />;
  if (spec) {
    return (
      <ReviewCard prompt={prompt} spec={spec} keptForProject={view.keptForProject} body={askBack.exchanges}>
        {askBack.control}
      </ReviewCard>
    );
  }
  const invitesQuestions = kind !== 'text' && kind !== 'failure';
  return (
    <PromptCard
      prompt={prompt}
      send={send}
      openEvidence={openEvidence}
      body={invitesQuestions && askBack.exchanges}
    >
      {invitesQuestions && askBack.control}
      {offersAdvice && kind === 'question' && !view.advice && (
        <LinkButton onClick={() => amend({ type: 'request-advice' })}>Get advice</LinkButton>
      )}
    </PromptCard>
  );
}

/** The open decisions come first, each as a way to go on. The prompt's own lists keep whatever else is in the way. */
function FinishCard({ prompt, view: { decisions, revisable } }: { prompt: Prompt; view: View }) {
  const isDecision = (item: string) =>
    decisions.some(({ title }) => item.toLowerCase() === title.toLowerCase());
  const rest = (prompt.sections ?? []).flatMap(({ items }) => items.filter((item) => !isDecision(item)));
  const left = decisions.length + rest.length > 0 && (
    <div>
      <h3>{decisions.length > 0 ? 'Still to decide' : 'What is left'}</h3>
      <WhatIsLeft
        decisions={decisions.map((decision) => ({ ...decision, current: false }))}
        missing={rest}
        whole
        take={revisable ? takeDecision : undefined}
      />
    </div>
  );
  return (
    <PromptCard prompt={{ ...prompt, sections: [] }} send={send} openEvidence={openEvidence} body={left} />
  );
}
