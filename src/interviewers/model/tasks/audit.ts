import { lengthSoFar } from '../planningRequest';
import * as z from 'zod';
import type { AuditLane, AuditFinding, LaneReport } from '../../../interview/ledger/question';
import { isRepeat } from '../../../interview/ledger/routes';
import type { Interview } from '../../../interview/log/state';
import { words } from '../../../language/words';
import { shorten } from '../../../text/phrases';
import { askWithCode } from '../askWithCode';
import { withoutInventedLinks } from '../links';
import { concernFor, isUsable, questionFrom, questionShape } from '../questionFrom';
import { absentWhileReading, line } from '../shapes';
import type { ModelTurn } from '../tools';

const BRIEFS: Record<AuditLane, string> = {
  closer:
    'You are the closer. Is any decision still open that would change the implementation? For work on existing code, go through ownership, the API contract, lifecycle and recovery, migration, other clients, and verification.',
  contrarian:
    'You are the contrarian. Attack the conclusions: an assumption that nobody examined, two entries that pull against each other, a solution that would not meet the stated need.',
  'gap-hunter':
    'You are the gap hunter. Look for a missing requirement, a failure or edge case with no decided outcome, and a decision that two testers could judge differently.',
};

const SEVERITIES = ['low', 'medium', 'high'] as const;

const RULES = `Task: audit the interview before it closes. The builder will get the ledger, the findings about the code, and a criterion for each decided behaviour.
findings: at most two, the worst first, or none. Leave out what the ledger or a finding settles, what the user waived or put off, and risks that they accepted.
- problem: what is wrong, in one sentence.
- severity: high costs the user another question. While there is room for more, use it for an undecided matter that builders would settle differently and the user would care about; after that, only for what would sink the work. medium is shown at the review, and not asked. What a competent engineer would settle well is low.
- title: the decision in a few plain words. A high finding also has the question that would settle it; leave the others' empty.
ready: whether building can start. It is true unless a finding is high.`;

/** Nothing that bears on the verdict is forgiven: a garbled finding must not read as a clean report. */
const shapeFor = (state: Interview) => ({
  findings: z
    .array(
      z.object({
        problem: line(260),
        severity: z.enum(SEVERITIES),
        title: line(90),
        ...questionShape(state),
      }),
    )
    .meta({ maxItems: 2 }),
  ready: absentWhileReading(z.boolean()),
});
type Found = z.infer<ReturnType<typeof shapeFor>['findings']>[number];

export async function audit(turn: ModelTurn, lane: AuditLane): Promise<LaneReport> {
  const { state } = turn;
  const risks = state.acceptedRisks.slice(-10).map(({ text }) => `Accepted risk: ${shorten(text, 200)}\n`);
  const isAgain =
    state.rounds.some(({ concern }) => concern.startsWith('audit.')) || state.spec !== undefined;
  const again = isAgain
    ? 'An earlier audit has been through this interview. Only what the answers since then have broken or opened is high.\n'
    : '';
  const { ready, findings } = await askWithCode(
    turn,
    {
      name: `audit_${lane.replace('-', '_')}`,
      instructions: `${RULES}\n${BRIEFS[lane]}`,
      shape: shapeFor(state),
      request: `${risks.join('')}${again}${lengthSoFar(state)}`,
      isDone: (reply) => reply.findings.length > 0,
    },
    { check: (reply) => (typeof reply.ready !== 'boolean' ? 'ready must be true or false' : undefined) },
  );
  const rank = ({ severity }: AuditFinding) => SEVERITIES.indexOf(severity);
  return {
    ready: ready === true,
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
function findingFrom(found: Found, lane: AuditLane, state: Interview): AuditFinding {
  const said = [found.problem, found.question].find((text) => words(text).length > 0);
  const text = shorten(
    withoutInventedLinks(said ?? `The ${lane} reported a serious problem, but did not name it.`, state),
    520,
  );
  const question = isUsable(found) ? found.question : `${text} How should this be settled?`;
  // A finding that comes back keeps its concern, so that the engine can tell.
  const earlier = state.rounds.find((round) =>
    isRepeat({ ...state, rounds: [round] }, { concern: '', text: question }),
  );
  const decision = {
    id: earlier?.concern ?? concernFor('audit', text),
    title: shorten(withoutInventedLinks(found.title, state) || text, 160),
  };
  return { severity: found.severity, text, question: questionFrom({ ...found, question }, decision, state) };
}
