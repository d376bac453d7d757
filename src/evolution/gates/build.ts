import type { Gate } from '../../session/gate';
import type { EvolutionEvent } from '../log/events';
import type { Draft } from '../log/state';
import { ABANDON, ABANDONED } from './abandon';

export function buildGate({ parent }: Draft): Gate<EvolutionEvent> {
  return {
    prompt: {
      kind: 'confirm-fact',
      text: 'Build the seed in any way you like, then have its criteria checked.',
      why: `This generation of ${parent} waits for as long as you need, even across a restart.`,
      evidence: [],
      choices: [
        { id: 'accept', label: 'It is built: check the criteria' },
        { id: 'skip', label: 'Go on without checking' },
        ABANDON,
      ],
      acceptsText: false,
    },
    decide({ choice }) {
      if (choice?.id === ABANDON.id) return [ABANDONED];
      return choice?.id === 'accept'
        ? [{ type: 'built' }]
        : [{ type: 'built' }, { type: 'evaluationSkipped' }];
    },
  };
}
