import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findProgram } from '../../scripts/editor/findProgram.mjs';
import { folderWith } from '../support/folders';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ouroboros-interview');
const FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];

/**
 * One thread, since threads that wait for each other crawl on a busy machine.
 * A cap on replies, since a tiny model that loops would need half an hour to reach ours.
 */
const modelfile = (weights: string) => `FROM ${weights}
TEMPLATE """{{range .Messages}}<|im_start|>{{.Role}}
{{.Content}}<|im_end|>
{{end}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
PARAMETER num_predict 1200
`;

/** A private Ollama on a free loopback port, serving one ChatML model of the Hugging Face hub until the test ends. */
export async function serveModel(repository: string) {
  const program = findOllama();
  const name = basename(repository).toLowerCase();
  const home = folderWith();
  writeFileSync(join(home, 'Modelfile'), modelfile(await download(repository)));
  const host = `127.0.0.1:${await freePort()}`;
  const env = { PATH: process.env.PATH, HOME: home, OLLAMA_HOST: host, OLLAMA_NO_CLOUD: '1' };
  const server = spawn(program, ['serve'], { env, stdio: 'ignore' });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  const reported = await vi.waitFor(() => fetch(`http://${host}/api/version`), {
    timeout: 120_000,
    interval: 500,
  });
  execFileSync(program, ['create', name, '--quantize', 'q8_0'], { env, cwd: home, stdio: 'pipe' });
  return { baseUrl: `http://${host}/v1`, name, version: (await reported.json()).version };
}

function findOllama() {
  const prefix = join(CACHE, 'ollama');
  const find = () => findProgram(['ollama'], [join(prefix, 'bin')]);
  const micromamba = findProgram(['micromamba']);
  if (!find() && micromamba) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    execFileSync(micromamba, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, 'ollama=*=cpu*']);
  }
  const program = find();
  if (!program)
    throw new Error('There is no model server. Put ollama on PATH, or micromamba, which installs it.');
  return program;
}

async function download(repository: string) {
  const folder = join(CACHE, basename(repository));
  mkdirSync(folder, { recursive: true });
  for (const file of FILES.filter((name) => !existsSync(join(folder, name)))) {
    const response = await fetch(`https://huggingface.co/${repository}/resolve/main/${file}`);
    if (!response.ok)
      throw new Error(`${file} of ${repository} could not be downloaded: status ${response.status}.`);
    await writeFile(join(folder, `${file}.part`), response.body!);
    renameSync(join(folder, `${file}.part`), join(folder, file));
  }
  return folder;
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
