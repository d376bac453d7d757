import { useState } from 'preact/hooks';
import type { Prompt } from '../../src/protocol';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { openEvidence, send } from './act';

/** The summary of a long idea. It can be edited in place, so that one wrong line costs no retyping. */
export function SummaryCard({ prompt }: { prompt: Prompt }) {
  const [editing, setEditing] = useState(false);
  const { proposal = '', ...rest } = prompt;
  const shown = editing
    ? { ...rest, prefill: proposal, choices: prompt.choices.filter(({ aside }) => aside) }
    : { ...prompt, acceptsText: false };
  return (
    <PromptCard key={editing} prompt={shown} send={send} openEvidence={openEvidence}>
      <LinkButton onClick={() => setEditing(!editing)}>{editing ? 'Back' : 'Edit the summary'}</LinkButton>
    </PromptCard>
  );
}
