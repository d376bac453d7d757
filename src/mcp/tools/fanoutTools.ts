import * as z from 'zod';
import { paragraphs } from '../../cli/viewText';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { contractIdOf, loadArtifact, saveArtifact } from '../fanout/artifacts';
import { readEntries } from '../fanout/entries';
import { type Fanout, fanoutNamed, fanoutOn } from '../fanout/fanouts';
import { ADVICE, AUDIT, type Lane } from '../fanout/lanes';
import { takeAdvice, takeAudit, takeReview } from '../fanout/synthesis';
import { refusal, type Report, success } from '../results';
import type { Session } from '../Session';
import { type Call, SessionId, tool } from '../tool';

type Contents = ReadonlyMap<string, unknown>;

/** Only described here: a bad entry has a status of its own. */
const Entry = z.unknown().meta({
  type: 'object',
  properties: {
    key: { type: 'string' },
    content: { description: "The lane's output, as text or as an object" },
    undispatched: {
      type: 'boolean',
      description: 'true, in place of content, for a lane that you could not run',
    },
  },
});

const briefs = (lanes: Lane[]) =>
  lanes.map(({ key, required, brief }) => `- ${key}${required ? ' (required)' : ''}: ${brief}`).join('\n');

async function submit(fanout: Fanout, results: unknown[], session: Session | undefined, call: Call) {
  const { contents, invalid, doubled, missing } = readEntries(results, fanout.lanes);
  const withStatus = (status: string, text: string, fields: Report['fields']): Report => {
    const standing = session?.report('receipt');
    return {
      text: paragraphs(`Status: ${status}. ${text}`, standing?.text),
      fields: { status, fanout_id: fanout.id, ...fields, ...standing?.fields },
    };
  };
  if (invalid.length > 0) {
    const keys = fanout.lanes.map(({ key }) => key).join(', ');
    const remedy = `Mend ${invalid.join(', ')}. Send one {key, content} or {key, undispatched: true} for each of: ${keys}.`;
    const report = withStatus('invalid_result_entry', remedy, { invalid_keys: invalid });
    if (doubled.length === 0) return success(report);
    return refusal(new Problem('doubled-lane', `Given twice: ${doubled.join(', ')}.`), report);
  }
  if (missing.length > 0) {
    const remedy = `Still required: ${missing.join(', ')}. Nothing is kept, so send every lane again.`;
    return success(withStatus('partial', remedy, { missing_required_keys: missing }));
  }
  const { root, workspace } = session?.engine ?? call.projects.engineFor(undefined, call);
  const id = contractIdOf(fanout.id, contents);
  if (!loadArtifact(root, id)) {
    const body = await (session
      ? contribute(session, fanout, contents)
      : takeReview(fanout.lanes, contents, workspace));
    saveArtifact(root, id, { fanout_id: fanout.id, body });
  }
  return success(
    withStatus('complete', `Read the synthesis with ouroboros_fetch_artifact, contract_id "${id}".`, {
      contract_id: id,
    }),
  );
}

function contribute(session: Session, { id, kind }: Fanout, contents: Contents): Promise<string> {
  const { view } = session;
  if (!view.prompt || fanoutOn(view)?.id !== id)
    throw new Problem(
      'fanout-expired',
      'That fan-out has expired, since its prompt is no longer open. Go on with this one.',
    );
  return (kind === 'audit' ? takeAudit : takeAdvice)(session, view.prompt.id, contents);
}

export const fanoutTools = {
  ouroboros_submit_fanout_results: tool({
    title: 'Submit lane results',
    description: paragraphs(
      'Takes the output of the lanes that a result offered you. Run them as subagents, or one after another. Never make up the output of a lane that you did not run.',
      `Advice on the open question. Each gives text, or {notes: [{text, draft?, file?, line?, quote?}]}:\n${briefs(ADVICE)}`,
      `The closing audit. Each gives {ready, findings: [{severity: "high" | "medium" | "low", text, question, options?}]}. A high finding blocks the seed:\n${briefs(AUDIT)}`,
    ),
    input: z.object({
      session_id: SessionId.optional().describe('Required, except for the lanes of ouroboros_lateral_think'),
      fanout_id: z.string(),
      correlation_key: z.string().describe('As the result that offered the lanes gave it'),
      results: z.array(Entry).max(100).describe('One entry for each lane. Nothing is kept between calls'),
    }),
    run({ session_id, fanout_id, correlation_key, results }, call) {
      const fanout = fanoutNamed(fanout_id);
      if (correlation_key !== fanout.correlationKey)
        throw new Problem(
          'wrong-correlation-key',
          `This fan-out's correlation_key is "${fanout.correlationKey}".`,
        );
      if (!fanout.owner) return submit(fanout, results, undefined, call);
      if (session_id !== fanout.owner.sessionId)
        throw new Problem('wrong-session', 'Send the session_id of the interview that offered this fan-out.');
      const session = call.projects.session(session_id, undefined, call);
      return session.inTurn(() => submit(fanout, results, session, call));
    },
  }),

  ouroboros_fetch_artifact: tool({
    title: 'Fetch a synthesis',
    description: 'Gives the synthesis of a complete fan-out.',
    input: z.object({ contract_id: z.string().describe('From ouroboros_submit_fanout_results') }),
    readOnly: true,
    run({ contract_id }, call) {
      const artifact = call.projects.search((root) => loadArtifact(root, contract_id), call);
      if (artifact) return success({ text: artifact.body, fields: { contract_id, ...artifact } });
      throw new Problem(
        'no-such-artifact',
        `The artifact "${shorten(contract_id, 60)}" has expired, or never existed. Submit the results again.`,
      );
    },
  }),
};
