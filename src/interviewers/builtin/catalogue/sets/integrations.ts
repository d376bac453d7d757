import type { ConcernSet } from '../concern';

export const integrations: ConcernSet = {
  id: 'integrations',
  kind: 'feature',
  trigger:
    /\b(integrat(e|es|ing|ions?)(?! tests?)|sync(s|ing|hroni[sz]\w+)? (\w+ ){0,3}(with|to|from)|connect (\w+ ){0,2}(to|with)|webhooks?|api (client|wrapper)|salesforce|hubspot|zapier)\b|연동/,
  thing: 'link',
  concerns: [
    {
      id: 'direction',
      slot: 'outcome',
      essential: true,
      topic: 'Direction',
      text: 'Which way does the data flow?',
      why: 'Both ways means conflicts, and is several times the work.',
      options: [
        'Data goes from our side to the other service only',
        'Data comes from the other service to our side only',
        'Data goes both ways, and the later change wins',
      ],
      settledBy: /\b(one.way|two.way|both ways|bidirectional|(incoming|outgoing|inbound|outbound))/,
    },
    {
      id: 'timing',
      slot: 'design',
      topic: 'Timing',
      text: 'How soon must a change arrive on the other side?',
      why: 'Events are prompt but can be missed; polling is late but catches up.',
      options: [
        'Each change is passed on as it happens',
        'Changes are collected every 15 minutes',
        'Changes are passed on when a user asks for it',
      ],
      settledBy: /\b(real.time|poll|every \d+|nightly|hourly|when(ever)?)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a synced item',
      text: 'What do you keep about each item that is exchanged?',
      why: "Without the other side's id, an update becomes a duplicate.",
      options: [
        'A synced item has a local id, a remote id, a status (pending, synced, failed) and a last sync time',
        'An event has an id, a type, a payload, an attempt count and a delivery time',
      ],
    },
    {
      id: 'credentials',
      slot: 'rule',
      essential: true,
      topic: 'Credentials',
      text: 'Whose credentials does it use?',
      why: 'One shared key is a setting; one for each user needs a consent flow and safe storage.',
      options: [
        'One credential serves the whole installation, comes from the environment, and is never logged',
        'Each user connects their own account, and its token is stored encrypted',
      ],
      settledBy: /\b(oauth|api key|credential|token|secret)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which parts can wait?',
      why: 'Each is as large as the first connection.',
      options: ['Copying past data', 'Other services of the same kind', 'Custom field mapping'],
    },
    {
      id: 'limits',
      slot: 'security',
      topic: "The other side's limits",
      text: "What happens at the other service's rate limit?",
      why: 'The first large batch will reach it.',
      options: [
        'Calls time out after 10 seconds, and slow down when the other service says so',
        "Calls are capped at a fixed rate below the other service's limit",
      ],
      settledBy: /\b(rate.limit|429|time ?out)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the connection',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Against a stand-in for the other service, one change arrives once, with the agreed fields',
        "Against the other service's test account, one change arrives within 1 minute",
      ],
    },
    {
      id: 'outage',
      slot: 'failure',
      essential: true,
      topic: 'Outage',
      text: 'What happens while the other service is down?',
      why: 'It will be, and your product should not go down with it.',
      options: [
        'While the other service is unavailable, changes wait and are retried, and the rest of the product works',
        'While the other service is unavailable, the action fails with a message, and the user tries again later',
      ],
      settledBy: /\b(retr(y|ie)|is down|unavailable|outage)/,
    },
    {
      id: 'twice',
      slot: 'edge',
      topic: 'Repeated messages',
      text: 'What if a message arrives twice, or out of order?',
      why: 'Networks promise neither order nor single delivery.',
      options: [
        'A message that arrives twice, or after a newer one, changes nothing',
        'A message that arrives twice is applied again, which gives the same result',
      ],
      settledBy: /\b(idempoten|twice|duplicate)/,
    },
  ],
};
