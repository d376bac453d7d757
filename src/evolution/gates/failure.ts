import { visibleCommand } from '../../seed/visibleCommand';
import type { Gate } from '../../session/gate';
import type { Choice } from '../../session/prompt';
import type { EvolutionEvent, Failure } from '../log/events';
import { phaseOf } from '../log/phase';
import type { Run } from '../log/state';
import { ABANDON, ABANDONED } from './abandon';

/** The codes of the stops that ask for the user's consent, rather than report a fault. */
export const STOPS = {
  unapproved: 'not-confirmed',
  uncommitted: 'uncommitted-changes',
  seedChanged: 'seed-changed',
  overBudget: 'over-budget',
} as const;

type Way = Choice & { events?: EvolutionEvent[] };

const FIRST_WAYS: Record<string, Way> = {
  [STOPS.unapproved]: { id: 'retry', label: 'Review the commands' },
  [STOPS.uncommitted]: { id: 'accept', label: 'Let the agent build', events: [{ type: 'riskAccepted' }] },
  [STOPS.seedChanged]: { id: 'accept', label: 'Go on with the seed as it is now' },
  [STOPS.overBudget]: {
    id: 'accept',
    label: 'Allow as many calls again',
    events: [{ type: 'budgetRenewed' }],
  },
};

function waysOn({ code, model }: Failure, run: Run): Way[] {
  const task = phaseOf({ ...run, failure: undefined }).name;
  const ways: (Way | false)[] = [
    FIRST_WAYS[code] ?? { id: 'retry', label: 'Retry' },
    code === STOPS.uncommitted && { id: 'retry', label: 'I have committed: look again' },
    task === 'building' && { id: 'manual', label: 'Build it myself', events: [{ type: 'buildHandedOver' }] },
    task === 'evaluating' && {
      id: 'skip',
      label: 'Go on without checking',
      events: [{ type: 'evaluationSkipped' }],
    },
    model !== undefined && code !== STOPS.overBudget && { id: 'change-model', label: 'Change model' },
    model !== undefined && {
      id: 'built-in',
      label: 'Continue without a model',
      events: [{ type: 'modelDeclined' }],
    },
  ];
  return ways.filter((way) => way !== false);
}

export function failureGate(failure: Failure, run: Run): Gate<EvolutionEvent> {
  const { code, message, items = [] } = failure;
  const ways = waysOn(failure, run);
  const { answers, settled, typed } = run.draft;
  const hasSpoken = answers.length + settled.length > 0 || typed !== undefined;
  const section =
    code === STOPS.unapproved
      ? { title: 'Commands', items: items.map(visibleCommand) }
      : { title: 'Not committed', items };
  return {
    prompt: {
      kind: 'failure',
      text: message,
      ...(hasSpoken && { why: 'Everything that you have said is saved.' }),
      ...(items.length > 0 && { sections: [section] }),
      evidence: [],
      choices: [...ways.map(({ id, label }) => ({ id, label })), ABANDON],
      acceptsText: false,
    },
    decide({ choice }) {
      const way = ways.find(({ id }) => id === choice?.id);
      return way ? [...(way.events ?? []), { type: 'retried' }] : [ABANDONED];
    },
  };
}
