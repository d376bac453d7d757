// The size of the MCP server's results over whole interviews, and how long it takes to start and to answer.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

/** Each has a set of questions with options, so first choices lead to a seed. */
const IDEAS = ['Add payments', 'Let customers upload a photo of a product', 'Export orders as CSV'];
const MOST_CALLS = 60;

const sizes: number[] = [];
const texts: number[] = [];
const turns: number[] = [];
const starts: number[] = [];
let toolList = 0;

async function interview(idea: string) {
  const root = mkdtempSync(join(tmpdir(), 'ouroboros-bench-'));
  cpSync('sample', root, { recursive: true });
  const client = new Client({ name: 'bench', version: '1' });
  const began = performance.now();
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: ['dist/cli.js', 'mcp', '--dir', root] }),
  );
  toolList = JSON.stringify(await client.listTools()).length;
  starts.push(performance.now() - began);

  for (let args: any = { initial_context: idea }, calls = 0; args; calls++) {
    if (calls === MOST_CALLS) throw new Error(`"${idea}" does not reach a seed.`);
    const asked = performance.now();
    const result: any = await client.callTool({ name: 'ouroboros_interview', arguments: args });
    if (result.isError) throw new Error(result.content[0].text);
    turns.push(performance.now() - asked);
    sizes.push(JSON.stringify(result).length);
    texts.push(result.content[0].text.length);
    const { session_id, prompt } = result.structuredContent;
    args = prompt && { session_id, prompt_id: prompt.id, choice: prompt.choices[0].id };
  }
  await client.close();
  rmSync(root, { recursive: true });
}

function show(label: string, values: number[]) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  console.log(`${label}: median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)} (of ${sorted.length})`);
}

async function main() {
  for (const idea of IDEAS) await interview(idea);
  show('Whole result as JSON, characters', sizes);
  show('Its text alone, characters', texts);
  console.log(`The list of tools, characters: ${toolList}`);
  show('From launch to the list of tools, ms', starts);
  show('One call with the built-in interviewer, ms', turns);
}

void main();
