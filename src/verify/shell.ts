import { parse } from 'shell-quote';

export interface Word {
  /** Without its quotes. */
  value: string;
  /** Where it ends in the command. */
  end: number;
}

/** One program and its arguments. */
export interface Step {
  words: Word[];
  /** The operator before it, such as `&&` or `|`. A line break counts as `;`. Empty for the first. */
  after: string;
  isRedirected: boolean;
}

// The shell libraries give no positions, and options must be added without rewriting what the user approved.
const TOKEN = new RegExp(
  [
    /#.*|\\\n/,
    /(?<redirect>\d?[<>]&[\d-]|(?<toFile>&>>?|\d?>>?|<))/,
    /(?<operator>&&|\|\||\|&?|[;&\n])/,
    /(?<word>(?:"(?:\\[^]|[^"\\])*"|'[^']*'|`[^`]*`|\$\([^)]*\)|\\.|[^\s"'`|&;<>()])+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** The steps of a command, as far as they can be told without running it. */
export function stepsOf(command: string): Step[] {
  let step: Step = { words: [], after: '', isRedirected: false };
  const steps = [step];
  let awaitsFile = false;
  for (const { 0: text, index, groups = {} } of command.matchAll(TOKEN)) {
    if (groups['redirect']) step.isRedirected ||= groups['toFile'] !== undefined;
    else if (groups['word'] && !awaitsFile)
      step.words.push({ value: unquoted(text), end: index + text.length });
    else if (groups['operator'] && step.words.length > 0) {
      step = { words: [], after: text === '\n' ? ';' : text.replace('|&', '|'), isRedirected: false };
      steps.push(step);
    }
    awaitsFile = groups['toFile'] !== undefined;
  }
  return steps.filter(({ words }) => words.length > 0);
}

function unquoted(word: string): string {
  if (/\$[({]|`/.test(word)) return word;
  const [first] = parse(
    process.platform === 'win32' ? word.replaceAll('\\', '/') : word,
    (name) => `$${name}`,
  );
  return typeof first === 'string' ? first : first && 'pattern' in first ? first.pattern : word;
}

export const valuesOf = (words: readonly Word[]): string[] => words.map(({ value }) => value);

/** `jest` for `node_modules/.bin/jest.cmd`, and for `jest@30`. */
export function programName(word: string): string {
  return word.replace(/^.*[/\\]/, '').replace(/(?<=.)@.*$|\.(exe|cmd|bat|[cm]?js)$/i, '');
}

/** The value of an option, written as `--name=value` or as `--name value`. The last one counts. */
export function optionIn(args: readonly string[], ...names: string[]): string | undefined {
  const at = args.findLastIndex((arg) => names.includes(arg.split('=')[0] ?? ''));
  const arg = args[at];
  if (arg === undefined) return undefined;
  return arg.includes('=') ? arg.slice(arg.indexOf('=') + 1) : (args[at + 1] ?? '');
}
