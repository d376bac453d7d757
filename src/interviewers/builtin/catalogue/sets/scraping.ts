import type { ConcernSet } from '../concern';

export const scraping: ConcernSet = {
  id: 'scraping',
  kind: 'feature',
  trigger: /\b(scrap(e|es|er|ing)|crawl(s|er|ing)?)\b|크롤|스크래핑/,
  ideaOnly: true,
  thing: 'record',
  concerns: [
    {
      id: 'source',
      slot: 'outcome',
      essential: true,
      topic: 'Source',
      text: 'Which pages are read, and how does it come to know them?',
      why: 'Following links needs a limit, or it never ends.',
      options: [
        'It reads the pages on a list that the user gives',
        'It starts from one page, and follows the links within that site up to a set depth',
        'It reads one listing, page by page, to its end',
      ],
    },
    {
      id: 'result',
      slot: 'design',
      topic: 'Result',
      text: 'Where do the {things} go, and does a new run add to them or replace them?',
      why: 'Only kept history can show what changed.',
      options: [
        'Each run writes all {things} to a new CSV or JSON file',
        'Each run updates a database, and keeps the earlier values with their time',
      ],
      settledBy: /\b(csv|json|sqlite|database|spreadsheet)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'Which values are taken for each {thing}? List them like this: a title, a price, a URL.',
      why: 'Each needs a selector and a type.',
      options: [
        '{a thing} has a title, a source URL, a value and a fetch time',
        '{a thing} has a title, a source URL, a text, a date and a fetch time',
      ],
    },
    {
      id: 'manners',
      slot: 'rule',
      essential: true,
      topic: 'Load on the site',
      text: 'How hard may it press the site?',
      why: 'A site blocks what looks like an attack, and its terms may forbid it.',
      options: [
        'It obeys robots.txt, names itself, and makes at most 1 request a second',
        'It reads only a site that we run, with at most 10 requests at a time',
      ],
      settledBy: /\b(robots\.txt|per second|a second|delay)\b/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which pages need not work?',
      why: "Each needs a real browser, or the site's consent.",
      options: ['Pages behind a login', 'Pages that need JavaScript', 'Getting past CAPTCHAs'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of extraction',
      text: 'What proves that the right values are taken?',
      why: 'A test against the live site fails whenever the site changes.',
      options: [
        'A saved copy of a real page yields exactly the values that are written down beside it',
        'A listing of 3 saved pages yields each of its {things} exactly once',
      ],
    },
    {
      id: 'layout',
      slot: 'failure',
      topic: 'A changed page',
      text: 'What if the page changes, so that a value is no longer found?',
      why: 'The usual result is weeks of empty data.',
      options: [
        'A page that lacks a required value is reported as an error with its address, and no empty {thing} is saved',
        'A value that is not found is saved as empty, and the run reports the number of such errors',
      ],
    },
    {
      id: 'refused',
      slot: 'edge',
      topic: 'A site that says no',
      text: 'What if the site answers with 429, or not at all?',
      why: 'Asking again at once makes it worse.',
      options: [
        'After a 429 or a timeout it waits twice as long each time, and gives the page up after 3 tries',
        'After a 429 or a timeout the run stops, and the next one resumes there',
      ],
    },
  ],
};
