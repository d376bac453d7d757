import type { ConcernSet } from '../concern';

export const performance: ConcernSet = {
  id: 'performance',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,3}?(speed up|optimi[sz]e|(reduce|cut|lower) .{0,40}(latency|time|memory|size)|improve .{0,40}(performance|speed|latency))\b|\bmake .{1,50} (faster|quicker)\b|\b(is|are) (too |very |really )?slow\b|성능 개선|속도 개선|느[려림립]/,
  hides: ['improvements'],
  thing: 'measurement',
  concerns: [
    {
      id: 'symptom',
      slot: 'outcome',
      essential: true,
      topic: 'What is slow',
      text: 'Which wait or cost should shrink first?',
      why: 'Tuning anything but the bottleneck changes nothing.',
      options: [
        'The wait for a single action or request gets shorter',
        'The time to start, or to show the first screen, gets shorter',
        'More work gets done at once under load',
        'Less memory is used',
      ],
    },
    {
      id: 'evidence',
      slot: 'design',
      topic: 'Cause',
      text: 'Do you know where the time goes?',
      why: 'A guess at the bottleneck is usually wrong.',
      options: [
        'The work starts with a profile, and changes only what the profile points to',
        'The work starts from a cause that is already measured',
      ],
      settledBy: /\b(profil|n\+1|bottleneck)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a measurement',
      text: 'What does each measurement record?',
      why: 'Before and after can be compared only if they are measured alike.',
      options: [
        'A measurement has a scenario name, an input size, a duration in milliseconds and a commit id',
        'A measurement has a scenario name, a request rate, a 95th percentile duration and an error count',
      ],
    },
    {
      id: 'price',
      slot: 'rule',
      topic: 'What may be traded',
      text: 'What may be given up for speed?',
      why: 'Most gains cost freshness, memory or another moving part.',
      options: [
        'Results stay exactly the same, and no new service is added',
        'Results may be up to 1 minute old',
        'A new service, such as a cache, may be added',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which remedies are off the table?',
      why: 'Each would work, at a price that you may not want to pay.',
      options: ['A rewrite', 'Bigger hardware', 'Removing features'],
    },
    {
      id: 'target',
      slot: 'acceptance',
      essential: true,
      topic: 'Target',
      text: 'Which number says that the work is done?',
      why: 'Without a target there is always one more thing to tune.',
      options: [
        "On the same input and machine, the measured figure is at most half of today's",
        'On production-sized data, 95% of runs finish within 1 second',
        'On production-sized data, 95% of runs finish within 200 ms',
      ],
    },
    {
      id: 'guard',
      slot: 'failure',
      topic: 'If it slows down again',
      text: 'What happens when a later change undoes the gain?',
      why: 'Speed that nothing watches wears away.',
      options: [
        'A benchmark fails when the figure is 20% worse than the recorded result',
        'A benchmark prints the figure for each release, and fails nothing',
      ],
    },
    {
      id: 'same',
      slot: 'edge',
      topic: 'Same results',
      text: 'What shows that the faster code is still right?',
      why: 'Shortcuts tend to break the rare cases.',
      options: [
        "The old and the new code give identical output on the benchmark's input",
        'Every existing test passes without being edited',
      ],
    },
  ],
};
