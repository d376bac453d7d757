import type { Gate } from '../../session/gate';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { actionOf, type Change, isRemoval, reworded, wordingOf } from '../changes/change';
import { answerText } from '../changes/wonder';
import type { EvolutionEvent, Verdict } from '../log/events';
import { type Draft, exchangesOf } from '../log/state';
import { START_WORDING, wordingGate } from './wording';

const reviewed = (verdict: Verdict): EvolutionEvent => ({ type: 'reviewed', verdict });

export function reviewGate(change: Change, draft: Draft): Gate<EvolutionEvent> {
  const { edit, before, reason, evidence } = change;
  const remaining = draft.changes?.slice(draft.verdicts.length) ?? [];
  return {
    prompt: {
      kind: 'refine',
      text: `${actionOf(edit).replace(' ', ' this ')}?`,
      proposal: wordingOf(edit),
      sections: [
        ...(before === undefined ? [] : [{ title: 'In place of', items: [before] }]),
        { title: 'Reason', items: [reason] },
        { title: 'Source', items: [sourceOf(change, draft)] },
      ],
      evidence: evidence ? [evidence] : [],
      choices: [
        { id: 'accept', label: 'Accept' },
        ...(isRemoval(edit) ? [] : [{ id: 'edit', label: 'Edit' }]),
        { id: 'reject', label: 'Reject' },
        ...(remaining.length > 1
          ? [{ id: 'finish', label: 'Take the rest without review', aside: true } as const]
          : []),
      ],
      acceptsText: false,
    },
    decide({ choice, surface: via }) {
      if (choice?.id === 'edit') return [START_WORDING];
      if (choice?.id === 'finish') return remaining.map(() => reviewed({ verdict: 'unreviewed', via }));
      return [reviewed({ verdict: choice?.id === 'accept' ? 'accepted' : 'rejected', via })];
    },
  };
}

export function editGate({ edit }: Change): Gate<EvolutionEvent> {
  const prompt = {
    text: `Put it in your words: ${'field' in edit ? edit.field.name : shorten(edit.text, 60)}`,
    ...('field' in edit && {
      why: 'Keep the form "name (type): description". Add ", optional" after the type if it may be absent.',
    }),
    prefill: wordingOf(edit),
  };
  return wordingGate(prompt, (text, via) => {
    const own = reworded(edit, text);
    return own instanceof Problem ? own : [reviewed({ verdict: 'edited', edit: own, via })];
  });
}

function sourceOf({ basis, question: id }: Change, draft: Draft): string {
  const exchange = exchangesOf(draft).find(({ question }) => question.id === id);
  const said =
    exchange?.answer?.status === 'answered' ? `"${shorten(answerText(exchange), 300)}"` : undefined;
  if (basis === 'answer' && said) return `Your answer: ${said}`;
  if (basis === 'rule') return 'A built-in rule';
  return `The model's own proposal${said ? `, which goes beyond your answer ${said}` : ''}`;
}
