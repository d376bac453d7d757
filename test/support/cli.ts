import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

/** Runs a program to its end. */
export function runProgram(program: string, args: string[], input = '') {
  const child = spawn(program, args);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined).end(input);
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((done) =>
    child.on('close', (code) => done({ code, ...output })),
  );
}

export const cli = (dir: string, args: string[], input = '') =>
  runProgram(process.execPath, [CLI, ...args, '--dir', dir], input);

export async function cliJson(dir: string, ...args: string[]) {
  const { code, stdout } = await cli(dir, [...args, '--json']);
  return { code, json: JSON.parse(stdout) };
}
