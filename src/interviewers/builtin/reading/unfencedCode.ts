/** A stack frame of JavaScript, Java, .NET, Python, Go, Ruby, Rust or a debugger. */
const FRAME =
  /^\s*(?:at \S.{0,400}(?::\d+\)?|:line \d+|\((?:Native Method|Unknown Source|<anonymous>|index \d+)\))\s*$|File ".{1,400}", line \d+|#\d+ +0x[\da-f]+ |(?:from )?\S{1,400}:\d+:in [`']|\S{1,400}\.go:\d+ \+0x|\.\.\. \d+ more|Traceback \(most recent call last\)|goroutine \d+ \[)/;
const ERROR_LINE =
  /^\s*(?:Caused by: |Uncaught |Exception in thread |panic: |[\w.$]{0,200}(?:Error|Exception)(?::| \[|$))/;
const SCENARIO = /^\s*(?:Scenario(?: Outline)?|Background):/;
const STEP = /^\s*(?:Given|When|Then|And|But) /;
const SCENARIO_PART = /^\s*(?:(?:Examples|Rule):|\||@\S+\s*$|$)/;

interface Code {
  language: 'gherkin' | 'trace';
  /** In lines. */
  length: number;
}

/** Finds the stack traces and Gherkin that people paste without a fence. Gives the one that starts at a line. */
export function unfencedCode(lines: readonly string[]): (at: number) => Code | undefined {
  const is = (pattern: RegExp, at: number) => at < lines.length && pattern.test(lines[at] ?? '');
  const opensScenario = (at: number) =>
    is(SCENARIO, at) && (is(STEP, at + 1) || (is(/^\s+\S/, at + 1) && is(STEP, at + 2)));
  const isInScenario = (at: number) =>
    opensScenario(at) || is(STEP, at) || is(SCENARIO_PART, at) || is(/^\s+(?![-*+] )\S/, at);
  // Python prints a line of source under each frame, and Go a function's name above it.
  const isInTrace = (at: number) =>
    is(FRAME, at) ||
    is(ERROR_LINE, at) ||
    is(/^\s*File "/, at - 1) ||
    is(/^\s+[~^]+$/, at) ||
    is(/\.go:\d+ \+0x/, at + 1);
  const lengthWhile = (holds: (at: number) => boolean, start: number) => {
    let end = start + 1;
    while (holds(end)) end += 1;
    return end - start;
  };
  return (at) => {
    if (opensScenario(at)) return { language: 'gherkin', length: lengthWhile(isInScenario, at) };
    const opensTrace = is(FRAME, at) || (is(ERROR_LINE, at) && is(FRAME, at + 1));
    return opensTrace ? { language: 'trace', length: lengthWhile(isInTrace, at) } : undefined;
  };
}
