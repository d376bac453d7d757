import { runnerOfStep } from './runners/recognise';
import { programName, type Step, stepsOf, valuesOf } from './shell';

const PASS_ON_TEXT = ['cat', 'tail', 'tee'];
const RUNS_SCRIPTS =
  /^(node|tsx|deno|bun|bunx|npm|npx|pnpm|yarn|python[\d.]*|py|uv|poetry|pipenv|pdm|tox|ruby|bundle|rake|php|perl|java|go|cargo|mvn|gradle|dotnet|make|just|sh|bash|zsh|pwsh|powershell)$/;

/**
 * Why a command can never count as passed, as a sentence. The list of forms is closed, and is in
 * docs/verify.md: no reading of a command can find every way to hide a failure.
 */
export function whyItCannotFail(command: string): string | undefined {
  const steps = stepsOf(command);
  const last = steps.at(-1);
  if (!last) return 'The command runs nothing.';
  const isIdle = (step: Step) => succeeds(step) || onlyPrints(step);
  if (isIdle(last) && steps.every((step) => isIdle(step) || programOf(step) === 'cd')) {
    return 'The command succeeds whatever the code does. Use one that fails until the criterion is met.';
  }
  if (succeeds(last) && (last.after === '||' || last.after === ';')) {
    return `The closing "${last.after} ${valuesOf(last.words).join(' ')}" hides a failure. Remove it.`;
  }
  const sink = hidingPipe(steps);
  return sink && `The pipe into ${sink} hides a failure of the program before it. Remove the pipe.`;
}

function programOf({ words }: Step): string {
  return programName(valuesOf(words).find((word) => !/^\w+=/.test(word)) ?? '');
}

function succeeds(step: Step): boolean {
  return ['true', ':'].includes(programOf(step)) || /^exit( \/b)? 0$/i.test(valuesOf(step.words).join(' '));
}

function onlyPrints(step: Step): boolean {
  const runsMore = step.words.some(({ value }) => /\$\(|`/.test(value));
  return ['echo', 'printf'].includes(programOf(step)) && !step.isRedirected && !runsMore;
}

/** A pipeline exits as its last program does, unless the shell was told otherwise. */
function hidingPipe(steps: readonly Step[]): string | undefined {
  let carriesResult = false;
  for (const [index, step] of steps.entries()) {
    if (programOf(step) === 'set' && valuesOf(step.words).includes('pipefail')) return undefined;
    if (step.after !== '|') carriesResult = false;
    const endsPipeline = steps[index + 1]?.after !== '|';
    if (carriesResult && endsPipeline && PASS_ON_TEXT.includes(programOf(step))) return programOf(step);
    carriesResult ||= isRunnerOrScript(step);
  }
  return undefined;
}

function isRunnerOrScript(step: Step): boolean {
  const isPath = /^(?!\/(usr\/)?bin\/).*\/|\.(sh|cmd|bat|ps1)$/.test(step.words[0]?.value ?? '');
  return isPath || RUNS_SCRIPTS.test(programOf(step)) || runnerOfStep(step) !== undefined;
}
