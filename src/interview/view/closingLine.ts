import type { Dimension } from '../../ambiguity/policy';
import type { Interview, Phase } from '../log/state';

const TOPICS: Record<Dimension, string> = {
  goal: 'Clarifying the goal',
  constraint: 'Setting constraints',
  success: 'Refining success criteria',
  context: 'Learning the codebase',
};

const LINES: Record<Phase['name'], [state: string, next: string]> = {
  planning: ['Choosing the next question', 'wait for it'],
  asking: ['Interviewing', 'answer the question'],
  awaitingAgent: ['The coding agent leads', 'it asks its next questions, or writes the specification'],
  assuming: ['Looking for a safe assumption', 'pick one, or leave it open'],
  confirming: ['Checking a fact', 'confirm or correct it'],
  collecting: ['Taking a correction', 'type your exact words'],
  reading: ['Reading your answer', 'check how it was read'],
  refining: ['Refining your answer', 'send it as-is, or add to it'],
  editing: ['Refining your answer', 'type your exact words'],
  conflicted: ['Two answers conflict', 'pick the one that holds'],
  summarising: ['The idea is condensed', 'approve the summary'],
  auditing: ['Checking for gaps', 'wait for the result'],
  restating: ['Writing the specification', 'review it'],
  approving: ['Ready for the seed', 'approve the specification, or correct it'],
  finishing: ['Not ready yet', 'keep going, or save a draft'],
  writing: ['Writing the seed', 'review it'],
  failed: ['Paused', 'choose how to go on'],
  done: ['Seed written', 'review it, then hand it to a coding agent'],
};

function lineOf({ phase, seed, study }: Interview): [state: string, next: string] {
  if (phase.name === 'planning' && study?.status === 'reading')
    return ['Reading the code', 'wait, or stop the reading'];
  if (phase.name === 'finishing' && phase.back.name === 'approving')
    return ['Ready for the seed', 'go back and approve it, or save a draft'];
  if (phase.name === 'asking') {
    return phase.finding
      ? ['The audit found a gap', 'answer the question, or accept the risk']
      : [TOPICS[phase.question.dimension], LINES.asking[1]];
  }
  return phase.name === 'done' && seed?.draft
    ? ['Draft written', 'go on with the interview to finish it']
    : LINES[phase.name];
}

export function currentState(state: Interview): string {
  return lineOf(state)[0];
}

export function closingLine(state: Interview): string {
  const [now, next] = lineOf(state);
  return `◆ ${now} → next: ${next}`;
}
