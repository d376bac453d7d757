// What an interview with a model costs in time and text, against a scripted server with a fixed delay.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Engine } from '../../src/interview/engine';
import { modelInterviewer } from '../../src/interviewers/model/modelInterviewer';
import { endpointModel } from '../../src/llm/openai/endpointModel';
import { answerFor, ratingsAt, soundModel } from '../support/scriptedInterview';
import { type Received, scriptedServer } from '../support/scriptedServer';

const FIRST_TOKEN_MS = 500;
const CHUNK_MS = 10;
const ROUNDS = 12;
const TIMED_ROUNDS = 7;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

async function interview(
  { script = soundModel(), delays = {}, project = '', contextTokens, ...options }: any,
  work,
) {
  const root = mkdtempSync(join(tmpdir(), 'ouroboros-bench-'));
  if (project) cpSync(project, root, { recursive: true });
  const server = await scriptedServer(script, delays);
  const interviewer = modelInterviewer(endpointModel(server, 'scripted', contextTokens));
  const engine = new Engine({
    root,
    workspace: () => ({ trusted: true }),
    model: async () => interviewer,
    ...options,
  });
  const id = await engine.start('Add payments to orders', { surface: 'panel' });
  const prompt = () => engine.view(id).prompt!;
  const reply = async (given: object) => {
    await engine.reply(id, { promptId: prompt().id, ...given }, 'panel');
    await engine.run(id);
  };
  const answer = async (round: number) => {
    while (prompt().kind !== 'question')
      await reply({ choice: prompt().kind === 'conflict' ? 'both' : 'accept' });
    await reply({ text: answerFor(round) });
  };
  try {
    await engine.run(id);
    await work({ engine, id, reply, answer, requests: server.requests });
  } finally {
    engine.dispose();
    await server.close();
    rmSync(root, { recursive: true, force: true });
  }
}

async function waits({ engine, id, reply, answer, requests }) {
  const [firstText, wholeCall, calls, afterRefine] = [[], [], [], []] as number[][];
  for (let round = 1; round <= TIMED_ROUNDS; round++) {
    const [start, before] = [performance.now(), requests.length];
    let shown: number | undefined;
    const stop = engine.onChange(() => {
      if (engine.view(id).working?.provisional) shown ??= performance.now() - start;
    });
    await reply({ choice: 'a' });
    stop();
    wholeCall.push(performance.now() - start);
    firstText.push(shown!);
    calls.push(requests.length - before);

    await answer(round);
    // The user reads the gate for a little longer than a call takes.
    await sleep(wholeCall.at(-1)! * 1.3);
    const sent = performance.now();
    await reply({ choice: 'accept' });
    afterRefine.push(performance.now() - sent);
  }
  const [first, call, refine] = [firstText, wholeCall, afterRefine].map(median);
  console.log(`Calls from a picked answer to the next question and score: ${median(calls)}`);
  console.log(
    `The question starts to show: ${first.toFixed(0)} ms, ${(first / FIRST_TOKEN_MS).toFixed(3)}x the ${FIRST_TOKEN_MS} ms to the first token`,
  );
  console.log(
    `Wait after Send as-is: ${refine.toFixed(0)} ms, ${(refine / call).toFixed(3)}x one call of ${call.toFixed(0)} ms`,
  );
}

function sharedStart(a: string, b: string) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function reportText(title: string, requests: Received[], textOf: (request: Received) => string) {
  const measured = requests.map((request, index) => {
    const earlier = requests.slice(0, index).filter(({ task }) => task === request.task);
    const text = textOf(request);
    const shared = Math.max(0, ...earlier.map((other) => sharedStart(text, textOf(other))));
    return { task: request.task, size: text.length, shared };
  });
  const share = (calls: typeof measured) => percent(median(calls.map(({ size, shared }) => shared / size)));
  const [all, reused] = [sum(measured.map(({ size }) => size)), sum(measured.map(({ shared }) => shared))];
  const questions = measured.filter(({ task }) => task === 'next_question');
  console.log(
    `  ${title}: ${all} characters, ${all - reused} outside a prefix already sent; median shared prefix ${share(measured)} (questions alone ${share(questions)})`,
  );
}

const cost = (title: string) =>
  async function ({ reply, answer, requests }) {
    for (let round = 1; round <= ROUNDS; round++) {
      await answer(round);
      await reply({ choice: 'accept' });
    }
    console.log(`${title}, ${ROUNDS} rounds of 400 characters with advice on, ${requests.length} calls:`);
    reportText('Messages', requests, ({ prompt }) => prompt);
    reportText(
      'With the schemas',
      requests,
      ({ body, prompt }) => JSON.stringify(body.response_format) + prompt,
    );
  };

async function memory({ engine, id, reply, answer, requests }) {
  for (let round = 1; round <= 40; round++) {
    await answer(round);
    await reply({ choice: 'accept' });
  }
  const { prompt } = requests.at(-1);
  const { ledger } = engine.view(id);
  const first = ledger.filter(({ round }) => round === 1);
  const whole = first.filter(({ text }) => prompt.includes(text));
  const present = ledger.filter((entry) => new RegExp(`^${entry.id}\\b`, 'm').test(prompt));
  console.log(
    `Round 40 with a 4,000-token context: ${prompt.length} characters hold ${whole.length} of round 1's ${first.length} entries word for word, and a line for ${present.length} of all ${ledger.length}`,
  );
}

/** Clarity rises with each question but never passes, so that two milestones bring their lateral reviews. */
function slowlyConvinced() {
  let clarity = 0.3;
  return soundModel({
    next_question: (_, sound) => ({ ...sound, ratings: ratingsAt(Math.min(0.75, (clarity += 0.05))) }),
  });
}

async function main() {
  const advice = () => 'automatic';
  await interview({ live: true, delays: { firstTokenMs: FIRST_TOKEN_MS, chunkMs: CHUNK_MS } }, waits);
  await interview({ advice, script: slowlyConvinced() }, cost('An empty folder'));
  await interview({ advice, script: slowlyConvinced(), project: 'sample' }, cost('The sample shop'));
  await interview({ contextTokens: 4000 }, memory);
}
void main();
