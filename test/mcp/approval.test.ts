import { describe, expect, test } from 'vitest';
import { traceOf } from '../../src/seed/traceOf';
import { folderWith } from '../support/folders';
import { Agent } from './Agent';

const picks = (choice: string) => ({ action: 'accept', content: { choice } });
const YES = picks('Yes, generate seed');

/** Reaches Restate with a person who does these things to the forms, in turn. */
async function restated(modern: boolean, ...responses: object[]) {
  const forms: any[] = [];
  const agent = await Agent.at(folderWith(), { modern, form: (form) => responses[forms.push(form) - 1] });
  await agent.start('Add payments');
  for (let turns = 0; forms.length === 0 && turns < 40; turns++)
    await agent.send({ choice: agent.view.prompt.choices[0].id });
  return { agent, forms };
}

describe.for([false, true])('with forms, on the 2026 protocol: %s', (modern) => {
  test("the person's yes writes the seed", async () => {
    const { agent, forms } = await restated(modern, YES);
    expect(forms[0].message).toContain(agent.seed().goal);
    expect(traceOf(agent.seed()).approved_by).toBe('person');
    expect(agent.view.ledger).not.toEqual([]);
  });

  test('the agent cannot say yes in their place', async () => {
    const { agent, forms } = await restated(
      modern,
      { action: 'decline' },
      { action: 'cancel' },
      picks('Maybe'),
      YES,
    );
    const { session_id } = agent.view;
    expect(await agent.send({ choice: 'accept' })).toMatchObject({ seed: null, prompt: { kind: 'restate' } });
    expect(await agent.call('generate_seed', { session_id })).toMatchObject({ seed: null });
    expect(await agent.say('Yes, generate seed')).toMatchObject({ draft: false });
    expect(forms).toHaveLength(4);
  });

  test('the person can correct the goal, or ask for the audit first', async () => {
    const { agent, forms } = await restated(
      modern,
      picks('Have the agent look for gaps first'),
      picks('Missing scope'),
    );
    await agent.submit({ closer: { ready: true }, contrarian: '', gap_hunter: '' });
    expect((await agent.send({})).prompt).toMatchObject({
      kind: 'text',
      text: 'What is missing from the goal?',
    });
    expect(forms[1].requestedSchema.properties.choice.enum).toHaveLength(3);
  });
});

test('without forms, asking for the seed is no approval', async () => {
  const agent = await Agent.at(folderWith());
  const { session_id } = await agent.start('Add payments');
  await agent.goOnUntil('restate');
  expect(await agent.call('generate_seed', { session_id })).toMatchObject({
    error: { code: 'needs-approval' },
    seed: null,
  });
  expect(await agent.say('[from-code] Yes')).toMatchObject({
    error: { code: 'needs-user' },
    seed: null,
  });
  await agent.say('[from-user] Yes');
  expect(traceOf(agent.seed()).approved_by).toBe('agent');
});
