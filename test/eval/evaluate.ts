import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { ChatModel } from '../../src/llm/chatModel';
import { messageOf } from '../../src/text/problem';
import { interviewArm } from './interviewArm';
import { compareBriefs, uselessQuestions } from './judge';
import { measureSearch } from './measureSearch';
import { liftFetchTimeouts, metered, patientModel } from './models';
import { planArm } from './planArm';
import { type Outcome, reportOf } from './report';
import { type Arm, ArmFolder, ARMS } from './results';
import { checkoutOf, inCopyOf, loadScenarios, type Scenario } from './scenarios';
import { SimulatedUser } from './SimulatedUser';

const FLAGS = {
  checkouts: { type: 'string' },
  scenarios: { type: 'string', default: 'test/eval/scenarios' },
  only: { type: 'string' },
  interviewer: { type: 'string' },
  'interviewer-model': { type: 'string' },
  judge: { type: 'string' },
  'judge-model': { type: 'string' },
  user: { type: 'string' },
  'user-model': { type: 'string' },
  model: { type: 'string' },
  arms: { type: 'string', default: ARMS.join() },
  out: { type: 'string', default: 'test-results/eval' },
  search: { type: 'boolean' },
  untrusted: { type: 'boolean' },
} as const;

type Log = (line: string) => void;

interface Run {
  arms: Arm[];
  checkouts: string;
  out: string;
  interviewer: ChatModel | undefined;
  user: ChatModel | undefined;
  judge: ChatModel | undefined;
  log: Log;
}

/** Runs the command line. False when an arm or a judgement failed; the rest is still saved and reported. */
export async function evaluate(args: string[], log: Log): Promise<boolean> {
  const flags = parseArgs({ args, options: FLAGS }).values;
  const all = loadScenarios(flags.scenarios);
  const names = chosen(
    '--only',
    flags.only,
    all.map(({ name }) => name),
  );
  const scenarios = all.filter(({ name }) => names.includes(name));
  const arms = flags.arms === 'none' ? [] : chosen('--arms', flags.arms, ARMS);
  const { checkouts = '', out } = flags;
  if (flags.search || arms.length > 0) {
    if (checkouts === '')
      throw new Error('Give --checkouts DIR, where DIR/NAME is the checkout of each scenario.');
    for (const scenario of scenarios) checkoutOf(scenario, checkouts);
  }
  if (flags.search) {
    log(await measureSearch(scenarios, checkouts, !flags.untrusted));
    return true;
  }

  const modelFor = (
    party: 'interviewer' | 'judge' | 'user',
    address = flags[party],
    usualName = flags.model,
  ) => {
    const name = flags[`${party}-model`] ?? usualName;
    if (address && !name) throw new Error(`Name the ${party}'s model with --${party}-model or --model.`);
    return address && name ? patientModel(address, name) : undefined;
  };
  const [interviewer, judge] = [modelFor('interviewer'), modelFor('judge')];
  const user = modelFor('user', flags.user ?? flags.judge, flags['judge-model'] ?? flags.model);
  if (!interviewer && arms.some((arm) => arm !== 'built-in')) throw new Error('Give --interviewer URL.');
  if (!user) throw new Error('Give --judge URL, or --user URL to interview without judging.');

  await liftFetchTimeouts();
  const run = { arms, checkouts, out, interviewer, user, judge, log };
  const outcomes = await Promise.all(scenarios.map((scenario) => runScenario(scenario, run)));
  const report = reportOf(outcomes);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'report.md'), `${report}\n`);
  log(report);
  return outcomes.every(({ failures }) => failures.length === 0);
}

function chosen<Name extends string>(flag: string, list: string | undefined, known: readonly Name[]): Name[] {
  const names = list?.split(',').map((name) => name.trim()) ?? known;
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown !== undefined)
    throw new Error(`${flag} has no "${unknown}". Choose from: ${known.join(', ')}.`);
  return known.filter((name) => names.includes(name));
}

async function runScenario(scenario: Scenario, run: Run): Promise<Outcome> {
  const { judge, log } = run;
  const outcome: Outcome = { scenario, results: {}, failures: [] };
  const attempt = (step: string, work: () => Promise<unknown>) =>
    work().then(
      () => log(`${scenario.name}: ${step} is done`),
      (error) => {
        outcome.failures.push(`${step}: ${messageOf(error)}`);
        log(`${scenario.name}: ${step} failed: ${messageOf(error)}`);
      },
    );
  await Promise.all(run.arms.map((arm) => attempt(arm, () => runArm(scenario, arm, run))));

  const saved = ARMS.flatMap((arm) => {
    const folder = new ArmFolder(run.out, scenario.name, arm);
    const result = folder.load();
    return result ? { arm, folder, result, brief: result.brief } : [];
  });
  for (const { arm, result } of saved) outcome.results[arm] = result;
  if (saved.length === 0 && run.arms.length === 0)
    outcome.failures.push(`${run.out} holds no result to judge`);
  // A ranking that lacks an arm would hand first place to another.
  if (!judge || outcome.failures.length > 0) return outcome;
  await attempt('judging', () =>
    Promise.all([
      compareBriefs(judge, scenario, saved).then((judgement) => {
        outcome.judgement = judgement;
        writeFileSync(join(run.out, scenario.name, 'judgement.json'), JSON.stringify(judgement, null, 2));
      }),
      ...saved.map(async ({ folder, result }) => {
        result.useless ??= await uselessQuestions(judge, scenario, result);
        folder.save(result);
      }),
    ]),
  );
  return outcome;
}

function runArm(scenario: Scenario, arm: Arm, run: Run): Promise<void> {
  const folder = new ArmFolder(run.out, scenario.name, arm);
  folder.clear();
  folder.note(`# ${scenario.idea}`);
  return inCopyOf(join(run.checkouts, scenario.name), async (root) => {
    const setting = { root, idea: scenario.idea, user: new SimulatedUser(run.user!, scenario), folder };
    if (arm === 'built-in') return folder.save({ ...(await interviewArm(setting)), calls: [] });
    const { model, calls } = metered(run.interviewer!);
    folder.save({ ...(await (arm === 'plan' ? planArm : interviewArm)(setting, model)), calls });
  });
}
