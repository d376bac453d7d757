// Holds interviews to their seed until it is killed, and prints each answer that was acknowledged.
import { writeSync } from 'node:fs';
import { Engine } from '../../src/interview/engine';

async function main(root: string) {
  const engine = new Engine({ root, workspace: () => ({ trusted: false }) });
  for (;;) {
    const open = (await engine.list()).find(({ status }) => status === 'open');
    const id = open?.id ?? (await engine.start('Add payments', { surface: 'cli' }));
    for (let { prompt } = await engine.run(id); prompt; { prompt } = await engine.run(id)) {
      const [{ id: choice, label }] = prompt.choices;
      await engine.reply(id, { promptId: prompt.id, choice }, 'cli');
      writeSync(1, `${JSON.stringify({ id, kind: prompt.kind, text: prompt.text, label })}\n`);
    }
  }
}

void main(process.argv[2]);
