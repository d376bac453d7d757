import { isShrug } from '../../language/substance';
import { shareWithin, topicWords } from '../../language/words';
import { yesOrNo } from '../../language/yesOrNo';
import type { Input } from '../../session/gate';
import type { Choice, Prompt } from '../../session/prompt';
import { listed } from '../../text/phrases';
import type { Claim, Question } from '../ledger/question';
import { leaveOpen, recordAnswer, statementFor } from '../ledger/record';
import { isFactConcern } from '../ledger/routes';
import { applyAll } from '../log/apply';
import { type GateOf, LATER, UNKNOWN } from './gate';
import { withQueuedQuestion } from './queue';
import { recordFact } from './reportedFact';
import { askForText, plainQuestion } from './text';

const VERDICTS: Record<'yes' | 'no', Choice> = {
  yes: { id: 'accept', label: 'Yes, correct' },
  no: { id: 'correct', label: 'No, let me correct' },
};

/** The " (auth.py:37)" after a second login method. Paths would swamp the question. */
const FURTHER_PLACE = / \([^()]+:\d+\)/g;

/** The question asks for a yes or a no, so one that the user types counts as that choice. */
function withTypedVerdict(input: Input): Input {
  const verdict = !input.choice && input.source === 'user' && yesOrNo(input.text);
  return verdict ? { ...input, choice: VERDICTS[verdict], text: undefined } : input;
}

function confirmation({ concern, source, text, evidence }: Claim): Question {
  const place = evidence ? `in ${evidence.file}` : source === 'code' ? 'in the code' : 'on the web';
  const [, title, value] =
    isFactConcern(concern) && !concern.startsWith('fact:finding:')
      ? (/^([^:]+): (.+)$/.exec(text) ?? [])
      : [];
  const others = value?.match(FURTHER_PLACE)?.map((cited) => cited.slice(2, -1)) ?? [];
  const finding =
    title && value
      ? `It looks as if the ${title.toLowerCase()} is ${value.replace(FURTHER_PLACE, '')}.`
      : `I found this ${place}: ${text.replace(/\.$/, '')}.`;
  return plainQuestion({
    concern,
    topic: title ?? '',
    records: 'fact',
    text: `${finding} Is that correct?`,
    why: `It is ${source === 'code' ? 'inferred from the code' : 'from a search'}, so it counts only once you confirm it.${others.length > 0 ? ` See also ${listed(others)}.` : ''}`,
    evidence: evidence ? [evidence] : [],
  });
}

function promptFor(claim: Claim): Omit<Prompt, 'id'> {
  const { dimension, text, why, evidence } = confirmation(claim);
  return {
    kind: 'confirm-fact',
    dimension,
    text,
    why,
    evidence,
    ...(claim.links && { links: claim.links }),
    choices: [VERDICTS.yes, VERDICTS.no, UNKNOWN, LATER],
    acceptsText: true,
  };
}

export const confirmingGate: GateOf<'confirming'> = ({ claim }, state) => ({
  prompt: promptFor(claim),

  decide(given) {
    const input = withTypedVerdict(given);
    const { choice, text, source, surface } = input;
    const question = confirmation(claim);
    const note = { question: { ...question, concern: `note:${claim.concern}` }, replaces: [] };
    if (choice?.id === 'accept') {
      const { evidence, links } = claim;
      const fact = {
        ...statementFor(question, 'fact', claim.text, choice.label),
        ...(evidence && { evidence }),
        ...(links && { links }),
      };
      const accepted = { question, replaces: [], answer: choice.label, statements: [fact], surface };
      const events = recordAnswer(state, { ...accepted, source: claim.source, confirmed: true });
      if (text === undefined || isShrug(text)) return withQueuedQuestion(state, events);
      if (source === 'user') return [...events, ...askForText(note, '', text, surface)];
      const remark = recordFact(note.question, applyAll(state, events), { ...input, choice: undefined });
      return Array.isArray(remark) ? [...events, ...remark] : remark;
    }
    if (source !== 'user') {
      // A fact about something else settles nothing, so the claim is put again.
      const isAbout = shareWithin(topicWords(text ?? ''), topicWords(`${claim.concern} ${claim.text}`)) > 0;
      return recordFact(isAbout ? question : note.question, state, input);
    }
    if (choice ? choice.id !== 'correct' : isShrug(text ?? '')) {
      return leaveOpen(state, question, [choice?.label, text].filter(Boolean).join('\n'), surface);
    }
    const correction = {
      ...question,
      text: `What is true instead of "${claim.text}"?`,
      why: 'Your words take the place of what was found.',
    };
    return askForText({ question: correction, replaces: [] }, '', text, surface);
  },
});
