import type { Draft } from '../log/state';
import { ABANDON, ABANDONED, type Gate } from './gate';

export function buildGate({ parent }: Draft): Gate {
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
      if (choice === ABANDON.id) return [ABANDONED];
      return choice === 'accept' ? [{ type: 'built' }] : [{ type: 'built' }, { type: 'evaluationSkipped' }];
    },
  };
}
