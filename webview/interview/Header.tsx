import type { InterviewScreen } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import { act } from './act';

export function Header({ view, ambiguity, model }: InterviewScreen) {
  const { calls, inputTokens, outputTokens } = view.usage;
  return (
    <header>
      <h1 dir="auto">{view.title}</h1>
      <div class="meta">
        {view.revises && <span>Revises {view.revises.split(/[\\/]/).at(-1)}</span>}
        {ambiguity && (
          <LinkButton onClick={() => act({ type: 'show-score' })}>Ambiguity {ambiguity}</LinkButton>
        )}
        {view.driver !== 'agent' && <Interviewer model={model} />}
        {calls > 0 && (
          <span title={`${inputTokens.toLocaleString()} in, ${outputTokens.toLocaleString()} out`}>
            {calls} {calls === 1 ? 'call' : 'calls'}, {(inputTokens + outputTokens).toLocaleString()} tokens
          </span>
        )}
      </div>
    </header>
  );
}

export function Interviewer({ model }: { model: string | null }) {
  return (
    <span class="muted interviewer">
      {model ?? 'Built-in interviewer'}{' '}
      <LinkButton onClick={() => act({ type: 'choose-model' })}>Choose Model</LinkButton>
    </span>
  );
}
