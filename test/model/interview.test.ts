import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { modelInterviewer } from '../../src/interviewers/model/modelInterviewer';
import type { ChatModel } from '../../src/llm/chatModel';
import { endpointModel } from '../../src/llm/openai/endpointModel';
import { engineFor, Talk } from '../support/interviews';
import { expectHonestSeed, IDEA, interviewPatiently } from '../support/patientUser';
import { serveModel } from './ollama';

const MODEL = process.env.OUROBOROS_TEST_MODEL ?? 'HuggingFaceTB/SmolLM2-135M-Instruct';
const RECORDING = 'test-results/model-run.json';
const MINUTE = 60_000;

test(`${MODEL} on Ollama leads from an idea to a seed or a draft`, async () => {
  const { baseUrl, name, version } = await serveModel(MODEL);
  const real = endpointModel({ baseUrl, patience: { firstMs: 20 * MINUTE, betweenMs: 5 * MINUTE } }, name);
  const replies: { task: string; complaint?: string; text: string }[] = [];
  const recorded: ChatModel = {
    ...real,
    async send(request) {
      const reply = await real.send(request);
      replies.push({
        task: request.schema!.name,
        complaint: request.messages[2]?.parts[0],
        text: reply.text,
      });
      mkdirSync('test-results', { recursive: true });
      writeFileSync(
        RECORDING,
        JSON.stringify({ model: MODEL, server: `Ollama ${version}`, replies }, null, 2),
      );
      return reply;
    },
  };

  const talk = await Talk.start(engineFor({}, { model: async () => modelInterviewer(recorded) }), IDEA);
  await interviewPatiently(talk, ({ kind, text, notice = '' }) =>
    console.log(`${talk.view.score?.ambiguity ?? '-'} ${kind}: ${text} ${notice && `[${notice}]`}`),
  );

  const repairs = replies.filter(({ complaint }) => complaint);
  const firstTries = replies.length - repairs.length;
  console.log(
    [
      `${MODEL} on Ollama ${version}: ${firstTries - repairs.length} of ${firstTries} replies were valid at the first try.`,
      ...repairs.map(({ task, complaint }) => `${task}: ${complaint}`),
      ...talk.view.notices,
      `${talk.view.rounds.length - 1} rounds. The replies are in ${RECORDING}.`,
    ].join('\n'),
  );
  expectHonestSeed(talk, name);
});
