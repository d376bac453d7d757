import * as vscode from 'vscode';
import { counted } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { needsPerson } from '../../verify/results';
import { tally } from '../../verify/verdict';
import { commandsOf, type CriterionResult } from '../../verify/verifySeed';
import { registerCommand, reportingFailure } from '../commands';
import { isSameFile } from '../documents';
import { approveCommands } from '../seeds/approveCommands';
import { chooseSeed, seedAt } from '../seeds/chooseSeed';
import { chooseBase } from './chooseBase';
import { CriteriaTree } from './CriteriaTree';
import { BY_PERSON, HAS_COMMAND, REWORDED } from './criterionItems';
import { lookAgain } from './lookAgain';
import { askForMark, moveStoredMarks } from './marks';
import { requested } from './requested';
import { type Job, runCriteria } from './runCriteria';

type Handler = (request: vscode.TestRunRequest) => Promise<void>;

/** The Test Explorer's tree and run buttons, and the commands that verify a seed. */
export function registerVerify(
  context: vscode.ExtensionContext,
  onDidCheckSeed: vscode.Event<vscode.TextDocument>,
): void {
  const tree = new CriteriaTree();
  const closing = new AbortController();
  context.subscriptions.push(
    tree,
    { dispose: () => closing.abort() },
    onDidCheckSeed(({ uri }) => reportingFailure(() => tree.load(uri))),
  );
  void reportingFailure(() => moveStoredMarks(context.workspaceState));

  const verify = async (request: vscode.TestRunRequest, { withBase = false, asksPerson = false }) => {
    const jobs: Job[] = await requested(tree, request);
    for (const job of jobs) {
      const criteria = job.criteria.map(({ criterion }) => criterion);
      if (withBase && !(job.base = await chooseBase(job.at))) return;
      if (!(await approveCommands(context, job.at.root, commandsOf(criteria)))) return;
      const isAlone = request.include?.length === 1 && request.include[0] === job.criteria[0]?.item;
      for (const criterion of asksPerson || isAlone ? criteria.filter(needsPerson) : []) {
        if (!(await askForMark(job.at, criterion))) return;
      }
    }
    const results = await runCriteria(tree, request, jobs, closing.signal);
    vscode.window.setStatusBarMessage(`$(beaker) ${tally(results).text}`, 15_000);
    void reportingFailure(() => offerAnotherLook(jobs, results));
  };

  const addProfile = (label: string, handler: Handler, tag?: vscode.TestTag) => {
    const run: Handler = (request) => reportingFailure(() => handler(request));
    return tree.controller.createRunProfile(label, vscode.TestRunProfileKind.Run, run, !tag, tag);
  };
  const addCommand = (id: `ouroboros.${string}`, label: string, handler: Handler, tag?: vscode.TestTag) => {
    const profile = addProfile(label, handler, tag);
    registerCommand(context, id, async (argument: unknown) => {
      const uri = await chooseSeed(argument);
      if (!uri) return;
      if ((await seedAt(uri)).acceptance_criteria.length === 0) {
        throw new Problem('no-criteria', 'This seed has no criteria to verify. Add some, or revise it.');
      }
      await tree.load(uri);
      const item = tree.seeds.find((seed) => isSameFile(seed.uri, uri))?.item;
      if (item) await handler(new vscode.TestRunRequest([item], [], profile, false, false));
    });
  };
  addCommand('ouroboros.verifySeed', 'Verify', (request) => verify(request, {}));
  addCommand(
    'ouroboros.proveSeed',
    'Verify Against Earlier Code…',
    (request) => verify(request, { withBase: true }),
    HAS_COMMAND,
  );
  addProfile('Mark as Passed or Failed', (request) => verify(request, { asksPerson: true }), BY_PERSON);
  addProfile(
    'Take Another Look',
    async (request) => {
      for (const each of await requested(tree, request)) await lookAgain(each);
    },
    REWORDED,
  );
}

async function offerAnotherLook(jobs: readonly Job[], results: readonly CriterionResult[]): Promise<void> {
  const { length } = results.filter(({ outcome }) => outcome === 'reworded');
  if (length === 0) return;
  const message = `${counted(length, 'criterion was', 'criteria were')} reworded, and cannot pass on tests that were written for the old words.`;
  if (!(await vscode.window.showWarningMessage(message, 'Take Another Look'))) return;
  for (const job of jobs) await lookAgain(job);
}
