import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SeedSchema } from '../../src/seed/schema';
import { commandFor } from '../../src/verify/commands';
import { newTag } from '../../src/verify/tags';

export const SEED = '.ouroboros/seeds/greeting.yaml';

export const seedWith = (data: object) =>
  SeedSchema.parse({
    goal: 'Greet people',
    ontology_schema: { name: 'Greeting', description: 'Greeting people' },
    metadata: {},
    ...data,
  });

/** A seed as an interview writes it. Each criterion's tag is `newTag` of its description. */
export function taggedSeed(runner: string, descriptions: string[], guards: string[] = []) {
  return seedWith({
    acceptance_criteria: descriptions.map((description) => {
      const { command, assertion } = commandFor(runner, newTag(description))!;
      return { description, verify_command: command, output_assertion: assertion };
    }),
    trace: {
      format: 1,
      rounds: [],
      entries: descriptions.map((text, index) => ({
        id: `A${index + 1}`,
        kind: 'criterion',
        source: 'user',
        text,
        tag: newTag(text),
        ...(guards.includes(text) && { guards: true }),
      })),
    },
  });
}

export function write(root: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function commitAll(root: string) {
  const identity = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-q', '-m', 'Before the change'],
  ]) {
    execFileSync('git', [...identity.flatMap((setting) => ['-c', setting]), ...args], { cwd: root });
  }
}
