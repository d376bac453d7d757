import { Dimension } from '../../ambiguity/policy';
import { AGENT, type Interview } from '../../interview/log/state';
import { builtInInterviewer } from '../builtin/builtInInterviewer';
import type { Interviewer } from '../port';

const UNRATED = {
  clarity: 1,
  justification: 'The agent has not rated this, so it is what the answers support.',
};

/** A calling agent as the interviewer. It is never called back: it proposes what it has already supplied. */
export function agentInterviewer({ agent = {}, agenda }: Interview): Interviewer {
  const { ratings, audit = [], spec } = agent;
  return {
    ...builtInInterviewer,
    name: AGENT,
    estimates: false,
    plan: () =>
      Promise.resolve({
        ratings: Object.fromEntries(Dimension.options.map((name) => [name, ratings?.[name] ?? UNRATED])),
        decisions: agenda,
      }),
    async audit(turn, lane) {
      const checked = await builtInInterviewer.audit(turn, lane);
      return lane === 'gap-hunter' ? { ...checked, findings: [...audit, ...checked.findings] } : checked;
    },
    ...(spec && {
      write(_turn, { kept, toWrite }) {
        const isWanted = (id: string) => toWrite.some((entry) => entry.id === id);
        return Promise.resolve({
          ...spec,
          lines: spec.lines.filter(({ restsOn }) => kept.length === 0 || restsOn.some(isWanted)),
        });
      },
    }),
  };
}
