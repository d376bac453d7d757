import { SKIP } from '../../interview/gates/gate';
import { checkReply } from '../../session/checkReply';
import type { Decision, Gate } from '../../session/gate';
import type { Prompt } from '../../session/prompt';
import type { Reply, Surface } from '../../session/reply';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { EvolutionEvent } from '../log/events';
import { phaseOf } from '../log/phase';
import type { Draft, EvolutionState, Run } from '../log/state';
import { buildGate } from './build';
import { failureGate } from './failure';
import { criterionGate, questionGate } from './question';
import { adoptionGate, reportGate } from './report';
import { editGate, reviewGate } from './review';

function gateOf(run: Run): Gate<EvolutionEvent> | undefined {
  const { draft } = run;
  const phase = phaseOf(run);
  switch (phase.name) {
    case 'waiting':
      return buildGate(draft);
    case 'settling':
      return draft.editing ? adoptionGate(phase.report) : withAside(reportGate(phase.report, draft), draft);
    case 'asking':
      return draft.editing
        ? criterionGate(phase.question)
        : withAside(questionGate(phase.question, draft), draft);
    case 'reviewing':
      return draft.editing ? editGate(phase.change) : reviewGate(phase.change, draft);
    case 'failed':
      return failureGate(phase.failure, run);
    default:
      return undefined;
  }
}

/** What the user typed in place of an answer, and the reply to it, stand beside the prompt that is still open. */
function withAside({ prompt, decide }: Gate<EvolutionEvent>, { aside }: Draft): Gate<EvolutionEvent> {
  if (!aside) return { prompt, decide };
  const exchange = [
    { title: 'You wrote', items: [shorten(aside.said, 400)] },
    { title: 'Reply', items: [aside.reply] },
  ];
  const cited = new Map([...prompt.evidence, ...aside.evidence].map((at) => [`${at.file}:${at.line}`, at]));
  return {
    prompt: { ...prompt, sections: [...(prompt.sections ?? []), ...exchange], evidence: [...cited.values()] },
    decide,
  };
}

export function promptOf({ run, step }: EvolutionState): Prompt | undefined {
  const gate = run && gateOf(run);
  return gate && { id: `g${step}`, ...gate.prompt };
}

export function decide(state: EvolutionState, reply: Reply, surface: Surface): Decision<EvolutionEvent> {
  const { run } = state;
  // Scripts know a question's `skip` by its first name.
  const isDismissal = reply.choice === 'dismiss' && run !== undefined && phaseOf(run).name === 'asking';
  const input = checkReply(promptOf(state), isDismissal ? { ...reply, choice: SKIP.id } : reply, surface);
  if (input instanceof Problem) return input;
  return (run && gateOf(run)?.decide(input)) ?? [];
}
