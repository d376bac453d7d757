import { saysNothing } from '../../language/briefs';
import { isQuestion, pointedOptions, pointerWithNote, saysDoesNotApply } from '../../language/closedRules';
import { isShrug } from '../../language/substance';
import { shareWithin, topicWords, words } from '../../language/words';
import { yesOrNo } from '../../language/yesOrNo';
import type { Input } from '../../session/gate';
import type { Choice } from '../../session/prompt';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Option, Question } from '../ledger/question';
import { assume, leaveOpen, recordAnswer, statementsOf, waive } from '../ledger/record';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { type Interview, modelReadsProse, type PhaseNamed } from '../log/state';
import { afterAudit } from './audit';
import { type Decision, DELEGATE, type GateOf, LATER, SKIP, UNKNOWN } from './gate';
import { withQueuedQuestion } from './queue';
import { recordFact } from './reportedFact';

const OPTION_IDS = 'abcdefgh';
/** An agent may ask for a correction of the restatement in its own words. It never skips Refine. */
const CORRECTIONS: string[] = [PROTOCOL_CONCERNS.wording, PROTOCOL_CONCERNS.missingScope];
const DISMISS: Choice = { id: 'dismiss', label: 'Accept this risk', aside: true };

export function unclearPointer({ options }: Question, text: string): string {
  return options.length > 0
    ? `I could not tell what "${text}" points at. Pick the options that you mean, or say it in your own words.`
    : `"${text}" alone would tell a builder nothing. Say it in a sentence, or choose "${SKIP.label}".`;
}

function optionChoices({ options }: Question): Choice[] {
  const recommended = options.findIndex((option) => option.recommended);
  return options.slice(0, OPTION_IDS.length).map(({ label }, at) => ({
    id: OPTION_IDS.charAt(at),
    label,
    ...(at === recommended && { recommended: true as const }),
  }));
}

export const askingGate: GateOf<'asking'> = (phase, state) => {
  const { question, notice, finding } = phase;
  const { dimension, text, why, evidence, multiple } = question;
  const choices = [...optionChoices(question), SKIP, DELEGATE, UNKNOWN, LATER, ...(finding ? [DISMISS] : [])];
  return {
    prompt: {
      kind: 'question',
      dimension,
      text,
      why,
      evidence,
      choices,
      acceptsText: true,
      ...(multiple && { multiple }),
      ...(notice && { notice }),
    },
    decide: (input) => decideAsking(phase, state, input),
  };
};

/** "Builder's choice", typed, is that choice. No wording finishes the interview or accepts a risk. */
function withTypedChoice(input: Input): Input {
  const typed = input.choice ? '' : words(input.text?.slice(0, 40) ?? '').join('');
  const choice = [SKIP, DELEGATE, LATER].find(({ label }) => words(label).join('') === typed);
  return choice ? { ...input, choice, choices: [choice], text: undefined } : input;
}

/** The options that a text points at, and the user's own words after the pointer. */
function pointerIn(
  question: Question,
  text: string,
  state: Interview,
): { options: number[] | 'unclear'; note?: string } | undefined {
  const labels = question.options.map(({ label }) => label);
  const verdict = yesOrNo(text);
  const agreeing = labels.flatMap((label, at) => (verdict && yesOrNo(words(label)[0]) === verdict ? at : []));
  const options = agreeing.length === 1 ? agreeing : pointedOptions(text, labels);
  if (options) return { options };
  if (modelReadsProse(state) || hasNothingToAdd(question, text)) return undefined;
  if (verdict && question.needsStatement) return { options: 'unclear' };
  if (labels.length > 0) return pointerWithNote(text, labels);
  // "The second one" has nothing to point at here. "2" may be an amount, if one was asked for.
  const isPointer = pointedOptions(text, OPTION_IDS.split('')) !== undefined;
  return isPointer && (question.needsStatement || !/^\d+$/.test(text)) ? { options: 'unclear' } : undefined;
}

/** "No" or "nothing special", where the question asks what there is. Beside options, "none" may be one more. */
function hasNothingToAdd({ needsStatement, options }: Question, text: string): boolean {
  return needsStatement === true && options.length === 0 && saysNothing(text);
}

function decideAsking({ question, finding }: PhaseNamed<'asking'>, state: Interview, given: Input): Decision {
  const input = given.source === 'user' ? withTypedChoice(given) : given;
  const { choice, choices, text, source, surface } = input;
  if (source !== 'user') return recordFact(question, state, input);
  if (finding && choice?.id === DISMISS.id) {
    const accepted = text ? { ...finding, text: `${finding.text} Accepted because: ${text}` } : finding;
    const dismissed: InterviewEvent[] = [{ type: 'findingDismissed', finding: accepted, surface }];
    return [...dismissed, ...afterAudit(applyAll(state, dismissed))];
  }
  if (choice?.id === UNKNOWN.id && !text && assumptionsFor(question).length > 0)
    return [{ type: 'assumptionsOffered', question }, { type: 'reviewRequested' }];

  const pointer = choice || text === undefined ? undefined : pointerIn(question, text, state);
  if (pointer?.options === 'unclear') {
    const notice = unclearPointer(question, text ?? '');
    return [{ type: 'questionAsked', question, notice, ...(finding && { finding }) }];
  }
  const indexes =
    pointer?.options ?? choices.filter(({ aside }) => !aside).map(({ id }) => OPTION_IDS.indexOf(id));
  const options = indexes.flatMap((at) => question.options[at] ?? []);
  // The user must see how their text was cut into a pointer and a note.
  const mustRefine = pointer?.note !== undefined;
  return answerQuestion(
    question,
    state,
    pointer ? { ...input, text: pointer.note } : input,
    options,
    mustRefine,
  );
}

/** The recommended option and one more, by the id that each has as an assumption. */
function assumptionsFor({ options }: Question): [string, Option][] {
  const [first, second] = options
    .filter(({ questionSet }) => questionSet === undefined)
    .toSorted((a, b) => Number(b.recommended ?? 0) - Number(a.recommended ?? 0));
  return Object.entries({ accept: first, b: second }).flatMap(([id, option]) =>
    option ? [[id, option]] : [],
  );
}

export const assumingGate: GateOf<'assuming'> = ({ question }, state) => ({
  prompt: {
    kind: 'question',
    dimension: question.dimension,
    text: `No problem. Shall we assume one of these for now? (${question.topic})`,
    why: 'The seed marks it as an assumption, and you can change it at any time. It does not lower the ambiguity.',
    evidence: question.evidence,
    choices: [
      ...assumptionsFor(question).map(([id, { label }]) => ({ id, label: `Assume: ${label}` })),
      SKIP,
      DELEGATE,
      { ...UNKNOWN, label: "I still don't know" },
      LATER,
    ],
    acceptsText: true,
  },

  decide(input) {
    const { choice, text, source, surface } = input;
    if (source !== 'user') return recordFact(question, state, input);
    const offered = assumptionsFor(question);
    const pointed =
      choice || text === undefined
        ? undefined
        : pointedOptions(
            text,
            offered.map(([, { label }]) => label),
          );
    if (pointed === 'unclear' || (pointed && pointed.length > 1))
      return [{ type: 'questionAsked', question, notice: unclearPointer(question, text ?? '') }];
    const option = offered.find(([id], at) => id === choice?.id || at === pointed?.[0])?.[1];
    if (!option) return answerQuestion(question, state, input, []);
    const note = pointed ? undefined : text;
    const words = [`Assume: ${option.label}`, note].filter(Boolean).join('\n');
    return assume(state, question, note ? `${option.label} (${note})` : option.label, words, surface);
  },
});

/** "Skip it" is an answer where skipping is one of the things that the product might do. */
export function shrugsAt({ options }: Question, text: string): boolean {
  const isInOption = (label: string) => shareWithin(topicWords(text), topicWords(label)) === 1;
  return isShrug(text) && !options.some(({ label }) => isInOption(label));
}

function answerQuestion(
  question: Question,
  state: Interview,
  { choice, text, surface }: Input,
  options: Option[],
  mustRefine = false,
): Decision {
  const said = [...(choice?.aside ? [choice] : options).map(({ label }) => label), text]
    .filter(Boolean)
    .join('\n');
  const goOn = (events: InterviewEvent[]) =>
    text === undefined ? withQueuedQuestion(state, events) : events;
  if (choice?.id === DELEGATE.id) return goOn(waive(state, question, 'delegate', said, surface));
  const isOnlyText = options.length === 0 && !choice && text !== undefined;
  if (choice?.id === SKIP.id || (isOnlyText && (saysDoesNotApply(text) || hasNothingToAdd(question, text))))
    return goOn(waive(state, question, 'skip', said, surface));
  if (choice?.id === LATER.id)
    return goOn([{ type: 'questionPutOff', question }, ...leaveOpen(state, question, said, surface)]);
  // A model may tell "you decide" from "no idea", and which part of a pick it is about, so with one even a shrug is read.
  const isIdle =
    text === undefined ||
    (options.length > 0 && (yesOrNo(text) === 'yes' || saysNothing(text))) ||
    (!modelReadsProse(state) && shrugsAt(question, text));
  if (options.length === 0 && (choice || isIdle)) return leaveOpen(state, question, said, surface);

  const picked = options.flatMap((option) => statementsOf(question, option));
  const sets = options
    .flatMap(({ questionSet }) => questionSet ?? [])
    .filter(({ id }) => state.questionSets.every((set) => set.id !== id));
  const agreed: InterviewEvent[] =
    sets.length > 0 ? [{ type: 'questionSetsChosen', sets: [...state.questionSets, ...sets] }] : [];
  const asked = text !== undefined && options.length > 0 && isQuestion(text);
  if (isIdle || asked) {
    const answer = options.map(({ label }) => label).join('\n');
    const recorded = recordAnswer(state, {
      question,
      replaces: [],
      answer,
      statements: picked,
      surface,
      closes: 'answered',
    });
    return goOn([...agreed, ...recorded, ...(asked ? [{ type: 'askedBack', question: text } as const] : [])]);
  }
  const refine = mustRefine || CORRECTIONS.includes(question.concern);
  return [...agreed, { type: 'answered', answer: { question, replaces: [], text, picked, surface, refine } }];
}
