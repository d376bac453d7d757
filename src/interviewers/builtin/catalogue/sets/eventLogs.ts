import type { ConcernSet } from '../concern';

export const eventLogs: ConcernSet = {
  id: 'event-logs',
  kind: 'feature',
  trigger:
    /\b(audit (logs?|trail|logging)|activity (log|feed|history)|(structured|request|error) logging|(?<=add )logging|observability|tracing)\b|감사 로그/,
  fromScratch: true,
  thing: 'log entry',
  concerns: [
    {
      id: 'reader',
      slot: 'outcome',
      essential: true,
      topic: 'Purpose of the log',
      text: 'Who reads the log, and to find out what?',
      why: 'Evidence must be complete; diagnostics may be sampled and dropped.',
      options: [
        'The log shows who changed what, and when',
        'The log lets developers follow one request through a failure',
        'The log shows users the recent activity on their own items',
      ],
      settledBy: /\baudit\b/,
    },
    {
      id: 'events',
      slot: 'design',
      topic: 'Events',
      text: 'Which events are recorded?',
      why: 'Recording reads as well multiplies the volume.',
      options: [
        'Every change of data and every failure is recorded',
        'Every request is recorded, reads included',
        'Only logins, permission changes and deletions are recorded',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a log entry',
      text: 'What does each entry hold?',
      why: 'What is not recorded at the time cannot be found out later.',
      options: [
        'A log entry has a time, an actor id, an action name, a target id and an outcome (success, failure)',
        'A log entry has a time, a severity (debug, info, warning, error), a request id and a message',
      ],
    },
    {
      id: 'secrets',
      slot: 'rule',
      essential: true,
      topic: 'Sensitive values',
      text: 'What must never be written to it?',
      why: 'Logs are copied widely, and kept for long.',
      options: [
        'Passwords, tokens and personal data other than ids are never logged',
        'Passwords and tokens are never logged, but personal data may be',
      ],
      settledBy: /\b(redact|pii|never (be )?log)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a product of its own.',
      options: ['Alerting', 'Dashboards', 'Undoing recorded changes'],
    },
    {
      id: 'retention',
      slot: 'security',
      topic: 'Retention',
      text: 'How long are entries kept?',
      why: 'Too short loses evidence, and too long is a liability.',
      options: [
        'Entries cannot be edited, and are deleted after 1 year',
        'Entries are deleted after 30 days',
      ],
      settledBy: /\b(retention|retain|kept for)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of recording',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Each recorded kind of event produces exactly one entry with all the agreed fields',
        'All entries for one request can be found by its id',
      ],
    },
    {
      id: 'unwritable',
      slot: 'failure',
      topic: 'Log failure',
      text: 'What happens to an action when its entry cannot be written?',
      why: 'You are choosing between a gap in the log and an outage.',
      options: [
        'When an entry cannot be written, the action goes ahead and the failure is reported',
        'When an entry cannot be written, the action fails and changes nothing',
      ],
    },
    {
      id: 'leak',
      slot: 'edge',
      topic: 'Leaks',
      text: 'What shows that secrets stay out?',
      why: 'They get in through error messages and request bodies.',
      options: [
        'After a request that carries a known secret, no entry contains that secret',
        'A field that is not on the list of allowed fields is dropped from the entry',
      ],
    },
  ],
};
