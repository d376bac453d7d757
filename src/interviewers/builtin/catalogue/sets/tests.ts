import type { ConcernSet } from '../concern';

export const tests: ConcernSet = {
  id: 'tests',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,3}?(add|write|increase|improve|raise) (\S+ ){0,2}(tests|(test|code) coverage|test suite)\b/,
  unless: /\b(a\/b|lab|practice|blood) tests\b/,
  thing: 'test case',
  concerns: [
    {
      id: 'level',
      slot: 'outcome',
      essential: true,
      topic: 'Level of the tests',
      text: 'At which level should the tests work?',
      why: 'The lower they are, the faster they run, and the more often a refactoring breaks them.',
      options: [
        'The tests call the public interface of the code, with its real collaborators',
        'The tests call single functions, with their collaborators replaced',
        'The tests drive the running product as a user would',
      ],
      settledBy: /\b(unit|integration|end.to.end|e2e)\b/,
    },
    {
      id: 'priority',
      slot: 'design',
      topic: 'What comes first',
      text: 'Which behaviour most needs covering?',
      why: 'Coverage for its own sake tests the easy code.',
      options: [
        'The main paths come first, then each documented error',
        'The places where bugs have been found before come first',
        'The code that is about to be changed comes first',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a test case',
      text: 'What makes up one case?',
      why: 'Cases kept as data are cheap to add to.',
      options: [
        'A test case has a name, an input and an expected result',
        'A test case has a name, a starting state, a list of steps and an expected result',
      ],
    },
    {
      id: 'bugs',
      slot: 'rule',
      essential: true,
      topic: 'Bugs that turn up',
      text: 'What if a new test reveals a bug?',
      why: 'Otherwise the test gets bent until it passes.',
      options: [
        "A test that reveals a bug is kept and marked as a known failure, and the product's code is left as it is",
        'A bug that a test reveals is fixed in the same change',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should be left alone?',
      why: 'Tests prove most when the code under them stays still.',
      options: ['Refactoring the code under test', 'Changing the test runner', 'Load testing'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof that they bite',
      text: 'What shows that the tests are worth having?',
      why: 'A test can run a line without checking it.',
      options: [
        'Breaking any covered behaviour on purpose makes at least one new test fail',
        'The tests reach at least 90% of the branches of the code under test',
      ],
    },
    {
      id: 'steady',
      slot: 'edge',
      topic: 'Steadiness',
      text: 'What shows that they are not flaky?',
      why: 'A test that fails at random is soon ignored.',
      options: [
        'The new tests pass 20 times in a row, in random order and with no network',
        'The new tests pass on a clean checkout in CI',
      ],
    },
  ],
};
