import { expect, test } from 'vitest';
import { type Followed, mayTurnToAgent } from '../../src/vscode/agentAttention';

const AT_WORK = { prompt: null, working: { label: 'Choosing the next question' } };
const own: Followed = { view: { driver: 'person', ...AT_WORK }, hasTab: true, idleMs: Infinity };
const agents: Followed = { view: { driver: 'agent', ...AT_WORK }, hasTab: false, idleMs: 5000 };

test.each<[string, Followed | undefined, boolean]>([
  ['nothing', undefined, true],
  ['the interview that the user is answering', own, false],
  ['an interview that the user has closed', { ...own, hasTab: false }, true],
  ['a finished interview', { ...own, view: { ...own.view, working: null } }, true],
  ["another agent's interview", agents, false],
  ['an interview that another agent has left', { ...agents, idleMs: 3_600_000 }, true],
])("whether the sidebar turns to an agent's interview from %s", (_name, followed, turns) => {
  expect(mayTurnToAgent(followed)).toBe(turns);
});
