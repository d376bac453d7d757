import { BACK } from '../../interview/gates/gate';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { actionOf, type Change, reworded, wordingOf } from '../changes/change';
import { answerText } from '../changes/wonder';
import type { EvolutionEvent, Verdict } from '../log/events';
import { type Draft, exchangesOf } from '../log/state';
import type { Gate } from './gate';

const reviewed = (verdict: Verdict): EvolutionEvent => ({ type: 'reviewed', verdict });

export function reviewGate(change: Change, draft: Draft): Gate {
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
        ...(edit.op === 'remove-field' ? [] : [{ id: 'edit', label: 'Edit' }]),
        { id: 'reject', label: 'Reject' },
        ...(remaining.length > 1
          ? [{ id: 'finish', label: 'Take the rest without review', aside: true } as const]
          : []),
      ],
      acceptsText: false,
    },
    decide({ choice, via }) {
      if (choice === 'edit') return [{ type: 'editToggled', editing: true }];
      if (choice === 'finish') return remaining.map(() => reviewed({ verdict: 'unreviewed', via }));
      return [reviewed({ verdict: choice === 'accept' ? 'accepted' : 'rejected', via })];
    },
  };
}

export function editGate({ edit }: Change): Gate {
  return {
    prompt: {
      kind: 'text',
      text: `Put it in your words: ${'field' in edit ? edit.field.name : shorten(edit.text, 60)}`,
      ...('field' in edit && {
        why: 'Keep the form "name (type): description". Add ", optional" after the type if it may be absent.',
      }),
      prefill: wordingOf(edit),
      evidence: [],
      choices: [BACK],
      acceptsText: true,
    },
    decide({ text, via }) {
      if (text === undefined) return [{ type: 'editToggled', editing: false }];
      const own = reworded(edit, text);
      return own instanceof Problem ? own : [reviewed({ verdict: 'edited', edit: own, via })];
    },
  };
}

function sourceOf({ basis, question: id }: Change, draft: Draft): string {
  const exchange = exchangesOf(draft).find(({ question }) => question.id === id);
  const said =
    exchange?.answer?.status === 'answered' ? `"${shorten(answerText(exchange), 300)}"` : undefined;
  if (basis === 'answer' && said) return `Your answer: ${said}`;
  if (basis === 'rule') return 'A rule of the built-in interviewer';
  return `The model's own proposal${said ? `, which goes beyond your answer ${said}` : ''}`;
}
