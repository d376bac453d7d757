import * as z from 'zod';
import type { AuditLane, Finding, LaneReport, Question } from '../../../interview/ledger/question';
import { isRepeat } from '../../../interview/ledger/routes';
import type { Interview } from '../../../interview/log/state';
import { words } from '../../../language/words';
import { DATA_RULE } from '../../../llm/fence';
import { shorten } from '../../../text/phrases';
import { ask } from '../ask';
import { codeForIdea } from '../code';
import { withoutInventedLinks } from '../links';
import {
  concernFor,
  hasChoices,
  isUsable,
  QUESTION_RULES,
  QUESTION_SHAPE,
  questionFrom,
} from '../questionFrom';
import { LANGUAGE_RULE, recordOf } from '../record';
import { line } from '../shapes';
import type { ModelTurn } from '../tools';

const BRIEFS: Record<AuditLane, string> = {
  closer:
    'You are the closer. Is any decision still open that would change the implementation? For work on existing code, go through ownership, the API contract, lifecycle and recovery, migration, other clients, and verification.',
  contrarian:
    'You are the contrarian. Attack the conclusions: an assumption that nobody examined, two entries that pull against each other, a solution that would not meet the stated need.',
  'gap-hunter':
    'You are the gap hunter. Look for a missing requirement, a failure or edge case with no decided outcome, and a criterion that two testers could judge differently.',
};

const SEVERITIES = ['low', 'medium', 'high'] as const;

/** Nothing that bears on the verdict is forgiven: a garbled finding must not read as a clean report. */
const Reply = z.object({
  findings: z
    .array(z.object({ problem: line(200), severity: z.enum(SEVERITIES), ...QUESTION_SHAPE }))
    .meta({ maxItems: 2 }),
  ready: z.boolean(),
});

const taskFor = (lane: AuditLane) => ({
  name: `audit_${lane.replace('-', '_')}`,
  instructions: `An interview about software to be built is about to close. A coding agent will then build from its ledger, and cannot ask anything. ${BRIEFS[lane]}
findings: at most two, the worst first, or none. Leave out what the ledger settles, and risks that the user accepted.
problem: what is wrong, in one sentence.
severity: high only if the agent would probably build the wrong thing. A detail that any competent engineer would settle well is low.
Each finding has the question for the user that would settle it:
${QUESTION_RULES}
ready: whether building can start.
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: Reply,
});

export async function audit(turn: ModelTurn, lane: AuditLane): Promise<LaneReport> {
  const { state } = turn;
  const risks = state.acceptedRisks.slice(-10).map(({ text }) => `Accepted risk: ${shorten(text, 120)}\n`);
  const input = recordOf(state, `\n${risks.join('')}Audit the ledger.`, {
    code: await codeForIdea(turn),
    withQuestions: true,
  });
  const { ready, findings } = await ask(turn, taskFor(lane), input);
  const rank = ({ severity }: Finding) => SEVERITIES.indexOf(severity);
  return {
    ready,
    findings: findings
      .filter(
        ({ severity, problem, question }) => severity === 'high' || words(problem + question).length > 0,
      )
      .map((finding) => findingFrom(finding, lane, state))
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, 5),
  };
}

/** A severe finding blocks even when it is half empty. The user can then answer it or accept the risk. */
function findingFrom(
  found: z.infer<typeof Reply>['findings'][number],
  lane: AuditLane,
  state: Interview,
): Finding {
  const said = [found.problem, found.question].find((text) => words(text).length > 0);
  const text = shorten(
    withoutInventedLinks(said ?? `The ${lane} reported a serious problem, but did not name it.`, state),
    300,
  );
  const question = isUsable(found) ? found.question : `${shorten(text, 200)} How should this be settled?`;
  // A finding that comes back keeps its concern, so that the engine can tell and offer to dismiss it first.
  const earlier = state.rounds.find((round) =>
    isRepeat({ ...state, rounds: [round] }, { concern: '', text: question }),
  );
  const concern = earlier?.concern ?? concernFor('audit', text);
  return {
    severity: found.severity,
    text,
    question: withChoices(questionFrom({ ...found, question }, concern, state)),
  };
}

const STAND_INS = ['The builder decides this', 'The builder must ask before deciding this'];

/** No other question can take a finding's place, so choices that fit any finding are added. */
function withChoices(question: Question): Question {
  if (hasChoices(question)) return question;
  const standIns = STAND_INS.map((label) => ({
    label,
    records: [{ kind: 'decision' as const, text: `${question.topic}: ${label}` }],
  }));
  return { ...question, options: [...question.options, ...standIns] };
}
