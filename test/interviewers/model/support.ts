import { onTestFinished } from 'vitest';
import { modelInterviewer } from '../../../src/interviewers/model/modelInterviewer';
import { endpointModel } from '../../../src/llm/openai/endpointModel';
import { engineFor, Talk } from '../../support/interviews';
import { FULL_ANSWER, ratingsAt, soundModel } from '../../support/scriptedInterview';
import { scriptedServer } from '../../support/scriptedServer';

export const SHOP = {
  'package.json': JSON.stringify(
    { dependencies: { express: '^4.0.0' }, devDependencies: { vitest: '^4.0.0' } },
    null,
    2,
  ),
  'src/payments.js':
    '// Takes payments.\nexport function takePayment(order) {\n  return charge(order.totalCents);\n}\n',
};

/** An interview through the engine, the real SDK and a scripted server, before anything has run. `changes` are those of `soundModel`. */
export async function startedWith(changes: any = {}, options: any = {}) {
  const {
    idea = 'Add payments',
    files = {},
    tools,
    contextTokens,
    advice = 'off',
    start,
    live,
    exclude,
  } = options;
  const server = await scriptedServer(typeof changes === 'function' ? changes : soundModel(changes));
  onTestFinished(server.close);
  const interviewer = modelInterviewer(endpointModel(server, 'tiny', contextTokens), tools);
  const engine = engineFor(files, {
    model: async () => interviewer,
    advice: () => advice,
    live,
    workspace: () => ({ trusted: true, exclude }),
  });
  const id = await engine.start(idea, { surface: 'cli', ...start });
  const sent = (task: string) => server.requests.filter((request) => request.task?.startsWith(task));
  return { engine, id, sent, requests: server.requests };
}

/** The same, at its first prompt. */
export async function interviewWith(changes: any = {}, options: any = {}) {
  const { engine, id, ...traffic } = await startedWith(changes, options);
  return { talk: new Talk(engine, await engine.run(id)), ...traffic };
}

/** The same, just after the score has passed. */
export async function closingWith(changes: any, options: any = {}) {
  const interview = await interviewWith({ next_question: { ratings: ratingsAt(0.95) }, ...changes }, options);
  await interview.talk.say(FULL_ANSWER);
  return interview;
}
