import * as z from 'zod';
import { draftBlockers } from '../../interview/gates/finish';
import { readMarkers } from '../../interview/relay/answerText';
import { lead } from '../../interview/relay/lead';
import { relay } from '../../interview/relay/relay';
import { LineEdit } from '../../session/reply';
import { typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { conclude } from '../approval';
import { success } from '../results';
import type { Session } from '../Session';
import { type Call, Cwd, listOf, SessionId, tool } from '../tool';
import { LEAD_ARGUMENTS, suppliedIn } from './leadArguments';

const OTHER_IDEA = 'initial_context was not used. To start another interview, send it without session_id.';

const optionalText = (description: string) => z.string().optional().describe(description);

const Reference = z.preprocess(
  (given) => (typeof given === 'string' ? { label: given } : given),
  z.object({
    label: z.string(),
    url: z.string().optional().catch(undefined),
    excerpt: z.string().optional().catch(undefined),
  }),
);

const InterviewInput = z.object({
  initial_context: optionalText("The user's idea or brief, in their words. It starts a new interview"),
  cwd: Cwd,
  session_id: SessionId.optional(),
  prompt_id: optionalText('The id of the prompt that you answer. It makes a retry safe'),
  answer: optionalText(
    'Start it with [from-user], [from-code] or [from-research]. Add [auto-confirmed] to a fact that a manifest ' +
      'states, [refined] if the user has accepted your sorted version of their answer, [closure] if they want to finish',
  ),
  choice: optionalText("The id of one of the prompt's choices. With an answer, both are kept"),
  last_question: optionalText(
    'A question that you asked the user yourself. It also reopens a finished interview',
  ),
  confused_terms: listOf(z.string()).optional().describe('Terms that the user asked to have explained'),
  references: listOf(Reference).optional().describe('Products that the user named, for comparison only'),
  edits: listOf(LineEdit)
    .optional()
    .describe(
      "The user's changes to lines, at Refine or the review. With the choice accept at the review, only keep",
    ),
  ...LEAD_ARGUMENTS,
});
type InterviewInput = z.output<typeof InterviewInput>;

function vocabularyIn({ confused_terms = [], references = [] }: InterviewInput) {
  return {
    terms: confused_terms,
    references: references.map(({ label, url, excerpt }) => ({
      label,
      ...(url && { url }),
      ...(excerpt && { excerpt }),
    })),
  };
}

async function start(args: InterviewInput, call: Call) {
  if (args.initial_context === undefined || (typedText(args.answer) ?? args.choice) !== undefined) {
    throw new Problem(
      'bad-arguments',
      'Give initial_context to start an interview, or session_id to answer or resume one.',
    );
  }
  const { text: idea = '', source } = readMarkers(args.initial_context);
  if (source !== 'user')
    throw new Problem(
      'needs-user',
      "initial_context is the user's idea. Send what you found later, as an answer.",
    );
  const engine = call.projects.engineFor(args.cwd, call);
  const { threshold } = call.settings;
  const id = await engine.start(idea, { surface: 'mcp', threshold, ...vocabularyIn(args) });
  const session = call.projects.session(id, undefined, call);
  return session.inTurn(async () => {
    const supplied = suppliedIn(args);
    await session.run();
    return conclude(session, call, supplied && (await lead(session, supplied)));
  });
}

function goOn(session: Session, args: InterviewInput, call: Call) {
  const { toldPrompt } = session;
  return session.inTurn(async () => {
    const marked = readMarkers(args.answer);
    const { choice, prompt_id: promptId } = args;
    const lastQuestion = typedText(args.last_question);
    const { terms, references } = vocabularyIn(args);
    if (terms.length > 0) await session.amend({ type: 'add-terms', terms });
    if (references.length > 0) await session.amend({ type: 'add-references', references });

    const supplied = suppliedIn(args);
    const edits = args.edits?.length ? args.edits : undefined;
    const answers =
      (marked.text ?? choice ?? lastQuestion ?? edits) !== undefined || marked.refined || marked.closure;
    if (answers || supplied) {
      const answer = { ...marked, choice, edits, lastQuestion, promptId, toldPrompt };
      const notices = [
        answers && (await relay(session, answer, call.forms !== undefined)),
        supplied && (await lead(session, supplied)),
      ];
      // A specification that code had to mend goes back to the agent before it goes to the person.
      const isMended = supplied?.spec !== undefined && session.view.prompt?.notice !== undefined;
      return conclude(
        session,
        isMended ? { ...call, forms: undefined } : call,
        notices.filter(Boolean).join(' '),
      );
    }
    if (args.answer !== undefined && (args.answer !== '' || promptId !== undefined))
      throw new Problem(
        'empty-reply',
        'The answer is empty. Send a text or a choice, or session_id alone to resume.',
      );
    await resume(session);
    const hasOtherIdea =
      args.initial_context !== undefined && !args.initial_context.includes(session.state.header.idea);
    return conclude(session, call, hasOtherIdea ? OTHER_IDEA : undefined);
  });
}

async function resume(session: Session): Promise<void> {
  const { prompt, driver } = session.view;
  if (driver === 'person-for-agent') return;
  if (prompt?.kind === 'failure') await session.reply({ choice: 'retry' });
  if (session.state.seed?.draft) await session.amend({ type: 'reopen' });
  await session.run();
}

async function generateSeed(session: Session, force: boolean, call: Call) {
  const { prompt } = await session.run();
  const { seed } = session.state;
  if (seed && (force || !seed.draft)) return success(session.report());
  if (force) {
    if (prompt?.kind !== 'finish') await session.reply({ choice: 'finish' });
    await session.reply({ choice: 'finish' });
    return success(session.report());
  }
  if (prompt?.kind !== 'restate') {
    const blockers = draftBlockers(session.state).join('. ');
    throw new Problem(
      'gate-closed',
      `The seed is not ready. ${blockers}. Go on with the interview, or use force for a draft.`,
    );
  }
  if (call.forms) return conclude(session, call);
  throw new Problem(
    'needs-approval',
    'The user has not approved the specification. Show it to them. Their yes, sent to ouroboros_interview as the choice "accept", writes the seed.',
  );
}

export const interviewTools = {
  ouroboros_interview: tool({
    title: 'Interview',
    description:
      'Turns a vague idea into a specification (a seed). Read the code, then start with initial_context, cwd and findings. ' +
      'Ask the user your own questions and send them as answers; end with audit and spec. Or send initial_context alone, ' +
      "and answer each result's prompt. Never decide or approve for the user. session_id alone resumes.",
    input: InterviewInput,
    run: (args, call) =>
      args.session_id === undefined
        ? start(args, call)
        : goOn(call.projects.session(args.session_id, args.cwd, call), args, call),
  }),

  ouroboros_generate_seed: tool({
    title: 'Generate the seed',
    description:
      'Gives the seed of an interview whose score, audit and restated goal have passed. Otherwise it says what is in the way.',
    input: z.object({
      session_id: SessionId,
      force: z
        .boolean()
        .default(false)
        .describe('Write a draft now, with its true score. Only if the user asks'),
    }),
    run({ session_id, force }, call) {
      const session = call.projects.session(session_id, undefined, call);
      return session.inTurn(() => generateSeed(session, force, call));
    },
  }),

  ouroboros_session_status: tool({
    title: 'Interview status',
    description: "Shows an interview's whole ledger, its score and the open prompt. It changes nothing.",
    input: z.object({ session_id: SessionId }),
    readOnly: true,
    run: ({ session_id }, call) =>
      success(call.projects.session(session_id, undefined, call).report('status')),
  }),
};
