import type { Check } from '../../../interview/ledger/entry';
import type { Option, Question } from '../../../interview/ledger/question';
import { narrowedCheck, PYTHON_TOOLS } from '../../../verify/commands';
import type { Fact } from '../../../workspace/survey';
import { RUNNERS } from '../catalogue/runners';
import type { Situation } from '../situation';
import { ask } from './ask';
import { featureOf } from './wording';

export const CHECK_CONCERN = 'general.check';

const BROWSER_RUNNERS = ['playwright', 'cypress'];

export function checkQuestion(situation: Situation): Question {
  const example =
    situation.settled.find(({ kind, inherited }) => kind === 'criterion' && !inherited)?.text ??
    situation.subject.headline;
  const runnerOption = (id: string, label: string, folder?: string): Option[] => {
    const runner = runnerFor(id, situation);
    const command = narrowedCheck(runner, example, folder)?.command;
    const text = `Each criterion is checked by a test of its own${folder ? ` in ${folder}` : ''}, run with ${label}`;
    return command
      ? [option(text, { by: 'runner', runner, ...(folder && { folder }) }, `, such as \`${command}\``)]
      : [];
  };

  const found = nearest(situation, 'testRunner').slice(0, 2);
  const suite = ownSuite(situation);
  const own = found.flatMap((fact) => runnerOption(fact.value, fact.label, fact.package));
  const whole = suite
    ? [option(`The criteria are checked by the whole suite, with \`${suite.command}\``, suite)]
    : [];
  const usual =
    own.length + whole.length > 0
      ? []
      : usualRunners(situation).flatMap(({ id, label }) => runnerOption(id, label));

  const lacksRunner = situation.projectType === 'brownfield' && situation.state.survey !== undefined;
  const opening = found[0]
    ? `The project tests with ${found[0].label}. `
    : lacksRunner
      ? 'I found no test runner here. '
      : '';
  return ask('check', {
    concern: CHECK_CONCERN,
    topic: 'How it is checked',
    text: `${opening}How should the criteria for ${featureOf(situation)} be checked?`,
    why: 'A criterion with a command of its own can be verified from the editor and in CI.',
    options: [...own, ...whole, ...usual, option('A person checks each criterion by hand', { by: 'person' })],
    evidence: found,
  });
}

/** The project's whole suite. A package's own command would have to be run in its folder, so it is not offered. */
export function ownSuite(situation: Situation): Extract<Check, { by: 'command' }> | undefined {
  const [fact] = nearest(situation, 'testCommand');
  return fact && fact.package === undefined ? { by: 'command', command: fact.value } : undefined;
}

export function ownRunner(situation: Situation): Check | undefined {
  const [fact] = nearest(situation, 'testRunner');
  return (
    fact && {
      by: 'runner',
      runner: runnerFor(fact.value, situation),
      ...(fact.package && { folder: fact.package }),
    }
  );
}

/** Java's test libraries are run by the build tool, and Python's through the package manager. */
function runnerFor(id: string, { facts }: Situation): string {
  const tool = facts.find(({ value }) => PYTHON_TOOLS.includes(value))?.value;
  if (tool && (id === 'pytest' || id === 'unittest')) return `${tool}:${id}`;
  if (id !== 'junit' && id !== 'testng') return id;
  return facts.find(({ value }) => value === 'maven' || value === 'gradle')?.value ?? 'gradle';
}

function option(text: string, check: Check, example = ''): Option {
  return { label: `${text}${example}`, records: [{ kind: 'decision', text, check }] };
}

/** Those of the package that the work is in come first, then those of the root. Other packages' do not apply. */
function nearest({ facts, wanted, state }: Situation, kind: Fact['kind']): Fact[] {
  const all = facts.filter((fact) => fact.kind === kind);
  const distance = ({ package: folder, value }: Fact) => {
    const slower = BROWSER_RUNNERS.includes(value) ? 0.5 : 0;
    if (folder === undefined) return 2 + slower;
    if (wanted.includes(folder.toLowerCase())) return slower;
    return (state.survey?.places[0]?.file.startsWith(`${folder}/`) ? 1 : 3) + slower;
  };
  const near = all.filter((fact) => distance(fact) < 3);
  return (near.length > 0 ? near : all)
    .toSorted((a, b) => distance(a) - distance(b))
    .filter(
      (fact, index, sorted) =>
        near.length === 0 || sorted.findIndex(({ value }) => value === fact.value) === index,
    );
}

function usualRunners({ wanted, facts }: Situation): { id: string; label: string }[] {
  const languages = facts.filter(({ kind }) => kind === 'language').map(({ label }) => label.toLowerCase());
  for (const source of [wanted, ...languages]) {
    const fitting = RUNNERS.filter(({ stack }) => stack.test(source));
    if (fitting.length > 0) return fitting.slice(0, 2);
  }
  return RUNNERS.slice(0, 2).map(({ id, label, language }) => ({ id, label: `${label} (${language})` }));
}
