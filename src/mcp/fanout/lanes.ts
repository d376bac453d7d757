import type { LaneAdvice } from '../../interview/ledger/advice';
import type { AuditLane } from '../../interview/ledger/question';

/** One job for the calling agent. The keys are the reference's. */
export interface Lane<Name extends string = string> {
  key: string;
  /** The engine's name for it. */
  name: Name;
  required: boolean;
  brief: string;
}

const lane = <Name extends string>(
  key: string,
  name: Name,
  required: boolean,
  brief: string,
): Lane<Name> => ({
  key,
  name,
  required,
  brief,
});

export const ADVICE: Lane<LaneAdvice['lane']>[] = [
  lane('code_context', 'code', false, 'Find code that bears on the question. Cite file, line and quote.'),
  lane('web_context', 'web', false, 'Look up a current outside fact, only if it changes the answer.'),
  lane('data_context', 'data', false, 'Take a measurement that informs it. Name the metric and the tool.'),
  lane(
    'ambiguity_contrarian',
    'contrarian',
    true,
    'Name hidden assumptions, vague terms and risky defaults.',
  ),
  lane('answer_simplifier', 'simplifier', true, 'Offer two or three easy choices, or one draft answer.'),
  lane(
    'architecture_implications',
    'architecture',
    false,
    'Say what it does to ownership, interfaces, rollout.',
  ),
];

export const AUDIT: Lane<AuditLane>[] = [
  lane(
    'closer',
    'closer',
    true,
    'Would any open decision change the implementation? In existing code, think of ownership, the API, recovery, migration, other clients and verification. Set ready to false if so.',
  ),
  lane(
    'contrarian',
    'contrarian',
    true,
    'Attack the conclusions: what is assumed, means two things, or was skipped?',
  ),
  lane(
    'gap_hunter',
    'gap-hunter',
    true,
    'Look for missing requirements, edge cases and criteria that cannot be checked.',
  ),
];

export const PERSONAS: Lane[] = Object.entries({
  researcher: 'List what is believed here without evidence, and how to find out.',
  contrarian: 'Suppose that the main assumption is false. What follows?',
  simplifier: 'Find the smallest version that would still be worth having.',
  architect: 'Say how ownership, interfaces and the flow of data would have to change.',
  hacker: 'Find a way round the obstacle with what is already at hand.',
}).map(([key, brief]) => lane(key, key, true, brief));
