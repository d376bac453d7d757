import type { Report, ReportedTest } from './runner';

const RESULT = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/gm;
const FAILURE = /^---- (.+) stdout ----\n([^]*?)(?=^---- |^failures:|^stack backtrace:|^note: run with)/gm;
const STATUS: Record<string, ReportedTest['status']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

/** Reads what `cargo test` prints. Stable Rust has no other report. */
export function readCargoText(output: string): Report | undefined {
  const failures = new Map(Array.from(output.matchAll(FAILURE), ([, name, text]) => [name, text]));
  const tests = Array.from(output.matchAll(RESULT), ([, name = '', word = '', whyIgnored]): ReportedTest => {
    const message = failures.get(name)?.replace(/^[^]*?^thread .* panicked at .*:\n/m, '') ?? whyIgnored;
    const title = name.split('::').at(-1) ?? name;
    return { name, title, status: STATUS[word] ?? 'failed', ...(message && { message }) };
  });
  // With `--quiet` or `--nocapture` some lines are missing, and only the summary can be trusted.
  const announced = Array.from(output.matchAll(/^running (\d+) tests?$/gm), ([, count]) => Number(count));
  const isWhole = announced.length > 0 && announced.reduce((sum, count) => sum + count) === tests.length;
  return isWhole ? { tests, unreached: [] } : undefined;
}
