import { capitalise, oneLine } from '../text/phrases';
import type { Fact, Scan } from '../workspace/survey';
import type { Command } from './command';
import { EXCLUDE_FLAG, EXCLUDE_USAGE, excludesFrom } from './excludeFlag';
import { showProgress } from './terminal';

const HEADINGS: Record<Fact['kind'], string> = {
  language: 'Language',
  runtime: 'Runtime',
  framework: 'Framework',
  packageManager: 'Package manager',
  testRunner: 'Test runner',
  ci: 'CI',
  database: 'Database',
  auth: 'Login',
  testCommand: 'Test command',
  lintCommand: 'Lint command',
  buildCommand: 'Build command',
  package: 'Package',
};

function describe({ projectType, facts, notices }: Scan): string {
  const rows = facts.map((fact, index) => ({
    heading: facts[index - 1]?.kind === fact.kind ? '' : HEADINGS[fact.kind],
    what: oneLine(
      [
        fact.label,
        fact.version && `${fact.version}${fact.atLeast ? '+' : ''}`,
        fact.package && fact.kind !== 'package' && `in ${fact.package}`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
    where: `${fact.confidence.padEnd(8)}  ${oneLine(fact.file)}${fact.quote ? `:${fact.line}` : ''}`,
  }));
  const width = Math.min(44, Math.max(...rows.map(({ what }) => what.length)));
  const summary =
    projectType === 'greenfield' ? 'no manifest or source code here yet.' : 'this folder holds a project.';
  return [
    `${capitalise(projectType)}: ${summary}`,
    rows
      .map(({ heading, what, where }) => `${heading.padEnd(15)}  ${what.padEnd(width)}  ${where}`)
      .join('\n'),
    notices.map(({ message }) => `Notice: ${oneLine(message)}`).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const workspaceCommands: Record<string, Command> = {
  scan: {
    usage: EXCLUDE_USAGE,
    summary: 'Say what the project is made of, with the file and line of each fact',
    operands: [0, 0],
    options: EXCLUDE_FLAG,
    async run(invocation) {
      const { openWorkspace } = await import('../workspace/openWorkspace');
      const workspace = openWorkspace(invocation.dir, { trusted: true, exclude: excludesFrom(invocation) });
      const scan = await workspace.scan({ onProgress: showProgress });
      return { json: scan, text: describe(scan) };
    },
  },
};
