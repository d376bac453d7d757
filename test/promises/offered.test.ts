// What a release offered keeps working in every later one. Add to these lists; never take from them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { COMMANDS } from '../../src/cli/commands';
import { cliJson } from '../support/cli';
import { folderWith } from '../support/folders';
import { SHOP } from '../support/scriptedInterviewer';

const names = (text: string) => text.split(/\s+/).filter(Boolean);

test("the editor's commands and settings", () => {
  const { commands, configuration } = manifest.contributes;
  const prefixed = (text: string) => names(text).map((name) => `ouroboros.${name}`);
  expect(commands.map(({ command }) => command)).toEqual(
    prefixed(`interview interviewFromSelection interviewFromFile resumeInterview deleteInterview confirmFact
      correctFact chooseModel chooseTools previewSeed reviseSeed verifySeed proveSeed exportSeed buildWithAgent evolveSeed
      showLineage copyMcpConfiguration`),
  );
  expect(Object.keys(configuration.properties)).toEqual(
    prefixed(`threshold exclude advice model.contextTokens model.logRequests verify.timeoutSeconds
      evolution.stagnationWindow evolution.agentCommand`),
  );
});

test("the command line's commands and flags", () => {
  const promised = {
    interview: 'resume revise project-type base-url model advice model-agent keep-secrets',
    start: 'revise project-type base-url model advice model-agent keep-secrets',
    reply: 'prompt entry choice text base-url model advice model-agent keep-secrets edits do',
    show: '',
    list: '',
    scan: 'exclude',
    check: '',
    diff: '',
    verify: 'yes timeout base reviewed',
    export: 'to out force',
    evolve:
      'generations calls no-review check agent yes branch advice status prompt choice text base-url model model-agent exclude keep-secrets',
    mcp: 'threshold exclude base-url model advice model-agent',
  };
  expect([...COMMANDS].map(([name, { options = {} }]) => [name, Object.keys(options).sort()])).toEqual(
    Object.entries(promised).map(([name, flags]) => [name, names(flags).sort()]),
  );
});

/** Every path to a value, such as `prompt.choices.id`. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, path))];
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, path ? `${path}.${key}` : key));
}

const SEED = join(process.cwd(), 'test/fixtures/version-1/seed.yaml');

test.each([
  [
    ['start', 'Add payments'],
    `id title interviewer projectType seed next rounds.number rounds.question rounds.answer rounds.source
     rounds.outcome advice review notices usage.calls usage.inputTokens usage.outputTokens score.ambiguity score.ready
     score.clarity.goal score.clarity.constraint score.clarity.success score.clarity.context score.blockers
     score.estimate score.threshold prompt.id prompt.kind prompt.dimension prompt.text prompt.why prompt.choices.id
     prompt.choices.label prompt.acceptsText prompt.evidence ledger.id ledger.kind ledger.track ledger.source
     ledger.text ledger.round ledger.autoConfirmed ledger.evidence.file ledger.evidence.line ledger.evidence.quote`,
  ],
  [
    ['start', 'Add a login'],
    'places.file places.line places.why decisions.id decisions.title decisions.weighty decisions.current missing size.name questionSets study askedBack undo masked keptForProject rounds.replaced',
  ],
  [['list'], 'id title status ambiguity seed updatedAt'],
  [
    ['scan'],
    'projectType notices facts.kind facts.value facts.label facts.version facts.confidence facts.file facts.line facts.quote',
  ],
  [
    ['check', SEED],
    'valid goal criteria.description criteria.key diagnostics.severity diagnostics.code diagnostics.line diagnostics.message',
  ],
  [['diff', SEED, SEED], 'similarity added removed modified'],
  [
    ['evolve', SEED, '--no-review'],
    `converged outcome reason similarity generation seed heldBackBy prompt lateralReview note next generations.number
     generations.path generations.similarity generations.ambiguity generations.draft generations.differences
     generations.questions generations.criteria.description generations.criteria.status`,
  ],
  [['show', 'nothing'], 'error.code error.message'],
])('the JSON fields (%#)', async (args, promised) => {
  const root = folderWith(SHOP);
  if (args[0] === 'list') await cliJson(root, 'start', 'Add payments');
  expect(fieldsOf((await cliJson(root, ...args)).json)).toEqual(expect.arrayContaining(names(promised)));
});
