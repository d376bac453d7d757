import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { codeOf, messageOf, Problem } from '../text/problem';
import type { Command, Invocation, Outcome } from './command';
import { COMMANDS } from './commands';
import { harmless, showProgress } from './terminal';

const PROGRAM = 'ouroboros-interview';

function help(commands: [string, Command][]): Outcome {
  const text = [
    `Usage: ${PROGRAM} COMMAND [--json] [--dir DIR]`,
    '',
    ...commands.map(([name, { usage, summary }]) => `  ${`${name} ${usage}`.trim()}\n      ${summary}`),
    '',
    '  --json     Print one JSON value instead of text',
    '  --dir DIR  The workspace (default: the current folder)',
    '  --help, --version',
  ].join('\n');
  return { json: { help: text }, text };
}

function parse(name: string, command: Command, args: string[]): Invocation {
  const wrongUsage = (cause: string) =>
    new Problem('usage', `${cause}\nUsage: ${PROGRAM} ${name} ${command.usage}`.trim());
  const options = { ...command.options, json: { type: 'boolean' }, dir: { type: 'string' } } as const;
  // The flags are checked here, for messages that name the command and its usage.
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const given: Record<string, unknown> = values;
  const known: NonNullable<Command['options']> = options;
  for (const [flag, value] of Object.entries(given)) {
    if (!Object.hasOwn(known, flag))
      throw wrongUsage(`${name} has no flag ${flag.length === 1 ? '-' : '--'}${flag}.`);
    if (typeof value === known[flag]?.type) continue;
    throw wrongUsage(`--${flag} ${typeof value === 'string' ? 'takes no' : 'needs a'} value.`);
  }
  const [least, most] = command.operands;
  if (positionals.length < least) throw wrongUsage('An argument is missing.');
  if (positionals.length > most) throw wrongUsage('Too many arguments. Put text with spaces in quotes.');

  const option = (flag: string) => (typeof given[flag] === 'string' ? unshielded(given[flag]) : undefined);
  const dir = resolve(option('dir') ?? '.');
  if (!existsSync(dir) || !statSync(dir).isDirectory()) {
    throw new Problem('no-such-folder', `${dir} is not a folder. Give --dir the project's folder.`);
  }
  const flag = (key: string) => given[key] === true;
  return { dir, json: flag('json'), operands: positionals.map(unshielded), option, flag };
}

/**
 * Marks what only looks like a flag: the answer after `--text`, or a brief that begins with a dash.
 * No real argument can hold a NUL.
 */
const shielded = (args: string[]) =>
  args.map((arg, at) => (args[at - 1] === '--text' || /^-[^=\s]*\s/.test(arg) ? `\0${arg}` : arg));
const unshielded = (arg: string) => arg.replace(/^\0/, '');

async function dispatch(args: string[]): Promise<Outcome | undefined> {
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--dir');
  const name = args[at];
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (name === 'help') return dispatch([...args.toSpliced(at, 1), '--help']);
  if (name === undefined && wantsHelp) return help([...COMMANDS]);
  if (name === undefined && args.includes('--version')) return { json: { version }, text: version };
  const command = COMMANDS.get(name ?? '');
  if (name === undefined || !command) {
    const cause = name === undefined ? 'No command was given.' : `There is no command "${name}".`;
    throw new Problem('usage', `${cause} Run "${PROGRAM} --help" for the list.`);
  }
  return wantsHelp ? help([[name, command]]) : command.run(parse(name, command, args.toSpliced(at, 1)));
}

async function main(args: string[]): Promise<number> {
  const json = args.includes('--json');
  try {
    const outcome = await dispatch(args).finally(() => showProgress(''));
    if (outcome) console.log(json ? JSON.stringify(outcome.json, null, 2) : harmless(outcome.text));
    return outcome?.failed ? 1 : 0;
  } catch (error) {
    const code = error instanceof Problem ? error.code : 'unexpected';
    if (json) console.log(JSON.stringify({ error: { code, message: messageOf(error) } }, null, 2));
    else console.error(harmless(messageOf(error)));
    return code === 'usage' ? 2 : 1;
  }
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may leave early.
  if (codeOf(error) !== 'EPIPE') throw error;
});
void main(shielded(process.argv.slice(2))).then((code) => (process.exitCode = code));
