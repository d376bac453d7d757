import { isShrug } from '../../language/substance';
import type { Choice } from '../../session/prompt';
import { Problem } from '../../text/problem';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Option, Question } from '../ledger/question';
import { needsRefine } from '../ledger/reading';
import { assume, leaveOpen, recordAnswer, statementFor, statementsOf } from '../ledger/record';
import { mustAskUser } from '../ledger/routes';
import { scanAgrees } from '../ledger/scanAgrees';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { afterAudit } from './audit';
import { type Decision, type Gate, type Input, LATER, UNKNOWN } from './gate';

const OPTION_IDS = ['a', 'b', 'c', 'd'];
/** An agent may ask for a correction of the restatement in its own words. It never skips Refine. */
const CORRECTIONS: string[] = [PROTOCOL_CONCERNS.wording, PROTOCOL_CONCERNS.missingScope];
const DISMISS: Choice = { id: 'dismiss', label: 'Accept this risk' };

function optionChoices({ options }: Question): Choice[] {
  const recommended = options.findIndex((option) => option.recommended);
  return OPTION_IDS.flatMap((id, at) => {
    const label = options[at]?.label;
    return label === undefined
      ? []
      : { id, label, ...(at === recommended && { recommended: true as const }) };
  });
}

export const askingGate: Gate<'asking'> = {
  prompt({ question, notice, finding }, state) {
    const { dimension, text, why, evidence } = question;
    const own = optionChoices(question);
    // When an answer did not satisfy the audit, accepting the risk is what carries the interview on.
    const askedBefore = state.rounds.some(({ concern }) => concern === question.concern);
    const withDismiss = askedBefore ? [DISMISS, ...own] : [...own, { ...DISMISS, aside: true as const }];
    const choices = [...(finding ? withDismiss : own), UNKNOWN, LATER];
    return {
      kind: 'question',
      dimension,
      text,
      why,
      evidence,
      choices,
      acceptsText: true,
      ...(notice && { notice }),
    };
  },

  decide({ question, finding }, state, input) {
    const { choice, text, surface } = input;
    if (finding && choice?.id === DISMISS.id) {
      const accepted = text ? { ...finding, text: `${finding.text} Accepted because: ${text}` } : finding;
      const dismissed: InterviewEvent[] = [{ type: 'findingDismissed', finding: accepted, surface }];
      return [...dismissed, ...afterAudit(applyAll(state, dismissed))];
    }
    if (choice?.id === UNKNOWN.id && !text && question.options.length > 0) {
      return [{ type: 'assumptionsOffered', question }, { type: 'reviewRequested' }];
    }
    return answerQuestion(question, state, input, question.options[OPTION_IDS.indexOf(choice?.id ?? '')]);
  },
};

/** The recommended option and one more, by the id that each has as an assumption. */
function assumptionsFor({ options }: Question): [string, Option][] {
  const [first, second] = options.toSorted((a, b) => Number(b.recommended ?? 0) - Number(a.recommended ?? 0));
  return Object.entries({ accept: first, b: second }).flatMap(([id, option]) =>
    option ? [[id, option]] : [],
  );
}

export const assumingGate: Gate<'assuming'> = {
  prompt: ({ question }) => ({
    kind: 'question',
    dimension: question.dimension,
    text: `No problem. Shall we assume one of these for now? (${question.topic})`,
    why: 'The seed marks it as an assumption, and you can change it at any time. It does not lower the ambiguity.',
    evidence: question.evidence,
    choices: [
      ...assumptionsFor(question).map(([id, { label }]) => ({ id, label: `Assume: ${label}` })),
      { ...UNKNOWN, label: "I still don't know" },
      LATER,
    ],
    acceptsText: true,
  }),

  decide({ question }, state, input) {
    const { choice, text, surface } = input;
    const option = assumptionsFor(question).find(([id]) => id === choice?.id)?.[1];
    if (!choice || !option) return answerQuestion(question, state, input, undefined);
    const assumed = text ? `${option.label} (${text})` : option.label;
    return assume(state, question, assumed, [choice.label, text].filter(Boolean).join('\n'), surface);
  },
};

/** "Skip it" is an answer where skipping is one of the things that the product might do. */
function shrugsAt({ options }: Question, text: string): boolean {
  const skips =
    /^skip\b(?! (this|that|the)? ?question)/i.test(text) &&
    options.some(({ label }) => /\bskip/i.test(label));
  return !skips && isShrug(text);
}

function answerQuestion(
  question: Question,
  state: Interview,
  input: Input,
  option: Option | undefined,
): Decision {
  const { choice, text, source, surface } = input;
  if (source !== 'user') return recordFact(question, state, input);
  const picked = option ? statementsOf(question, option) : [];
  const words = [choice?.label, text].filter(Boolean).join('\n');
  if (!option && (choice || text === undefined || shrugsAt(question, text)))
    return leaveOpen(state, question, words, surface);
  if (text === undefined || shrugsAt(question, text)) {
    return recordAnswer(state, { question, replaces: [], answer: words, statements: picked, surface });
  }
  return [
    {
      type: 'answered',
      answer: {
        question,
        replaces: [],
        text,
        picked,
        surface,
        refine: needsRefine(text) || CORRECTIONS.includes(question.concern),
      },
    },
  ];
}

/** What an agent found in code or on the web describes what exists, whatever the question asked. */
export function recordFact(
  question: Question,
  state: Interview,
  { choice, text, source, autoConfirmed, surface }: Input,
): Decision {
  if (choice || text === undefined) {
    return new Problem(
      'needs-user',
      "A choice is the user's to make. Ask them, or send what you found as text.",
    );
  }
  if (mustAskUser(state)) {
    return new Problem(
      'rhythm-guard',
      'The last three answers came from code or research. Put this question to the user.',
    );
  }
  if (autoConfirmed && source !== 'user' && !scanAgrees(state, text)) {
    const concern = state.phase.name === 'confirming' ? question.concern : `reported:${state.step}`;
    return [{ type: 'claimRaised', claim: { concern, source, text } }];
  }
  const statements = [statementFor(question, 'fact', text, text)];
  return recordAnswer(state, { question, replaces: [], answer: text, statements, surface, source });
}
