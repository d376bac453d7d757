import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { decodeText } from '../../text/decode';
import { optionIn, programName, type Step, stepsOf, valuesOf } from '../shell';
import { runnerOfStep } from './recognise';
import type { Runner } from './runner';

/** One start of a test runner within a command. */
export interface Call {
  runner: Runner;
  program: string;
  args: string[];
  cwd: string;
  /** Where options can be added to the command: right after the program, and after its other options. */
  slots: { leading?: number; trailing?: number };
  /** What must stand before options in the trailing slot. */
  separator: string;
  isPiped: boolean;
  /** Nothing runs after it, so the exit code is its own. */
  isLast: boolean;
}

const Manifest = z.object({ scripts: z.record(z.string(), z.string()) });
const MOST_NESTED_SCRIPTS = 3;

/** The runners that a command starts, itself or through the scripts of a package.json. */
export function callsIn(command: string, folder: string, depth = 0): Call[] {
  const steps = stepsOf(command);
  let cwd = folder;
  return steps.flatMap((step, index): Call[] => {
    const [first, ...rest] = valuesOf(step.words);
    if (first === 'cd') cwd = resolve(cwd, rest.at(-1) ?? '.');
    const place = { isPiped: steps[index + 1]?.after === '|', isLast: index === steps.length - 1 };
    const scripted = depth < MOST_NESTED_SCRIPTS ? scriptCalls(step, cwd, depth) : undefined;
    if (scripted) {
      return scripted.map((call) => ({
        ...call,
        isPiped: call.isPiped || place.isPiped,
        isLast: call.isLast && place.isLast,
      }));
    }
    const found = runnerOfStep(step);
    const [program, ...args] = found?.words ?? [];
    if (!found || !program) return [];
    const passedOn = args.findIndex(({ value }) => value === '--' || value === '-args');
    const lastOwn = (passedOn < 0 ? args : args.slice(0, passedOn)).at(-1) ?? program;
    const slots = { leading: program.end, trailing: lastOwn.end };
    const { runner } = found;
    return [{ runner, program: program.value, args: valuesOf(args), cwd, slots, separator: '', ...place }];
  });
}

/** Undefined when the step runs no script. A package manager adds arguments to the end of a script. */
function scriptCalls({ words }: Step, folder: string, depth: number): Call[] | undefined {
  const values = valuesOf(words);
  const [manager = '', ...args] = values.slice(values.findIndex((word) => !/^\w+=/.test(word)));
  if (!['npm', 'pnpm', 'yarn'].includes(programName(manager))) return undefined;
  const FOLDER_OPTIONS = ['--prefix', '--dir', '-C', '--cwd', '--workspace', '-w'];
  const dashes = args.indexOf('--');
  const own = dashes < 0 ? args : args.slice(0, dashes);
  const cwd = resolve(folder, optionIn(own, ...FOLDER_OPTIONS) ?? '.');
  const at = own.findIndex(
    (arg, index) => !/^(-|run(-script)?$)/.test(arg) && !FOLDER_OPTIONS.includes(own[index - 1] ?? ''),
  );
  const script = scriptsIn(cwd).get(own[at] === 't' ? 'test' : (own[at] ?? ''));
  if (script === undefined) return undefined;

  const isNpm = programName(manager) === 'npm';
  const passed = dashes >= 0 ? args.slice(dashes + 1) : isNpm ? [] : args.slice(at + 1);
  return callsIn(script, cwd, depth + 1).map((call) => {
    const isReached = call.isLast && call.separator === '' && call.slots.trailing === script.trimEnd().length;
    return {
      ...call,
      args: isReached ? [...call.args, ...passed] : call.args,
      slots: isReached ? { trailing: words.at(-1)?.end ?? 0 } : {},
      separator: isNpm && dashes < 0 ? ' --' : '',
    };
  });
}

function scriptsIn(folder: string): Map<string, string> {
  try {
    const manifest: unknown = JSON.parse(decodeText(readFileSync(join(folder, 'package.json'))));
    return new Map(Object.entries(Manifest.parse(manifest).scripts));
  } catch {
    return new Map();
  }
}
