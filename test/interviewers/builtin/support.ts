import type { Prompt } from '../../../src/session/prompt';
import type { Reply } from '../../../src/session/reply';
import { engineFor, Talk } from '../../support/interviews';

export const SHOP = {
  'package.json': JSON.stringify({
    name: 'shop',
    scripts: { test: 'vitest run' },
    dependencies: { express: '^4.19.0', jsonwebtoken: '^9.0.0', pg: '^8.0.0' },
    devDependencies: { vitest: '^2.0.0' },
  }),
  'src/auth.js':
    "import jwt from 'jsonwebtoken';\nexport const userOf = (token) => jwt.verify(token, key);\n",
  'src/order.ts': 'export interface Order {\n  id: string;\n  total: number;\n  paidAt?: Date;\n}\n',
};

export type User = (prompt: Prompt) => Omit<Reply, 'promptId'> | undefined;

/** Types the next sentence that fits the question's dimension, whatever the question. */
export function typing(sentences: Record<string, string[]>): User {
  const left = structuredClone(sentences);
  return ({ kind, dimension }) => (kind === 'question' ? { text: left[dimension!].shift() } : undefined);
}

/** Goes on until Restate, taking the first choice wherever the user has nothing to say. */
export async function walk(talk: Talk, user: User = () => undefined, limit = 30) {
  const asked: Prompt[] = [];
  const conflicts: Prompt[] = [];
  while (talk.prompt.kind !== 'restate' && asked.length < limit) {
    const { prompt } = talk;
    if (prompt.kind === 'question' || prompt.kind === 'confirm-fact') asked.push(prompt);
    if (prompt.kind === 'conflict') conflicts.push(prompt);
    await talk.reply(user(prompt) ?? { choice: prompt.choices[0].id });
  }
  return { talk, asked, conflicts, texts: asked.map(({ text }) => text) };
}

export async function interview(idea: string, files = {}, user?: User, limit?: number) {
  return walk(await Talk.start(engineFor(files), idea), user, limit);
}
