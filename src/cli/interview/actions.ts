// What a person can do besides answering: `--do "size small"` on the command line, `/size small` in the terminal.
import type { Engine } from '../../interview/engine';
import type { Amendment } from '../../interview/gates/amendment';
import { Size } from '../../interview/ledger/agenda';
import type { View } from '../../interview/view/view';
import type { LineEdit } from '../../session/reply';
import { Problem } from '../../text/problem';

/** An amendment, or an edit to a line of the open prompt. */
type Change = Amendment | LineEdit;

interface Action {
  /** Its operands. The last takes the rest of the line. */
  operands: string[];
  help: string;
  change: (operands: string[], view: View) => Change | Promise<Change>;
}

/** At Refine and at the review, an id names a line on show. Elsewhere it names what was recorded. */
function isOnShow(id: string, { prompt }: View): boolean {
  if (prompt?.spec && (id === 'title' || id === 'goal')) return true;
  return (prompt?.spec ?? prompt?.reading)?.lines.some((line) => line.id === id) ?? false;
}

export const ACTIONS: Record<string, Action> = {
  undo: {
    operands: [],
    help: 'Take back the last answer, edit or removal',
    change: () => ({ type: 'undo' }),
  },
  ask: {
    operands: ['QUESTION'],
    help: 'Ask the interviewer something. The prompt stays open',
    change: ([text = '']) => ({ type: 'ask-back', text }),
  },
  next: {
    operands: ['ID'],
    help: 'Take that open decision next',
    change: ([id = '']) => ({ type: 'take-decision', id }),
  },
  size: {
    operands: [Size.options.join('|')],
    help: 'Make the interview shorter or deeper',
    change([name]) {
      const size = Size.safeParse(name).data;
      if (!size) throw new Problem('usage', `The size is one of: ${Size.options.join(', ')}.`);
      return { type: 'set-size', size };
    },
  },
  questions: {
    operands: ['SET,SET|none'],
    help: "Choose the built-in checklist's sets of questions",
    change: async ([names = '']) => ({ type: 'set-question-sets', sets: await questionSetsNamed(names) }),
  },
  edit: {
    operands: ['ID', 'TEXT'],
    help: 'Reword a line',
    change: ([id = '', text], view) =>
      isOnShow(id, view) ? { id, text } : { type: 'revise-entry', id, text },
  },
  remove: {
    operands: ['ID'],
    help: 'Remove a line',
    change: ([id = ''], view) => (isOnShow(id, view) ? { id, remove: true } : { type: 'remove-entry', id }),
  },
  move: {
    operands: ['ID', 'SECTION'],
    help: 'At Refine or the review: move a line',
    change: ([id = '', section]) => ({ id, section }),
  },
  replaces: {
    operands: ['ID', 'EARLIER_ID'],
    help: 'At Refine: let a line replace an earlier one',
    change: ([id = '', earlier = '']) => ({ id, replaces: earlier.split(/[\s,]+/) }),
  },
  keep: {
    operands: ['ID'],
    help: 'At the review: make a proposal bind',
    change: ([id = '']) => ({ id, keep: true }),
  },
  unmask: {
    operands: ['NUMBER'],
    help: 'Put back what was taken for a secret, before the command ends',
    change: ([number = ''], { masked }) => {
      const secret = masked.find(
        ({ placeholder }) => /\d+/.exec(placeholder)?.[0] === /\d+/.exec(number)?.[0],
      );
      if (!secret) throw new Problem('usage', 'Give the number of a masked text, such as 1 for [secret 1].');
      return { type: 'unmask', placeholder: secret.placeholder };
    },
  },
  'keep-for-project': {
    operands: ['ID'],
    help: 'Keep a requirement for every later interview in this project',
    change: ([id = '']) => ({ type: 'keep-for-project', id }),
  },
};

async function questionSetsNamed(names: string): Promise<View['questionSets']> {
  if (names === 'none') return [];
  const { QUESTION_SETS } = await import('../../interviewers/builtin/questionSets');
  return names.split(',').map((given) => {
    const wanted = given.trim().toLowerCase();
    const set = QUESTION_SETS.find(
      ({ id, name }) => id.toLowerCase() === wanted || name.toLowerCase() === wanted,
    );
    if (set) return set;
    throw new Problem(
      'usage',
      `There is no set "${wanted}". Give none, or some of: ${QUESTION_SETS.map(({ id }) => id).join(', ')}.`,
    );
  });
}

const usageOf = (name: string) => [name, ...(ACTIONS[name]?.operands ?? [])].join(' ');

/** The first word of a text, and the rest. */
function splitFirst(text: string): [string, string] {
  const [, first = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  return [first, rest.trim()];
}

/** Carries out a line such as `size small`. */
export async function doAction(engine: Engine, id: string, line: string): Promise<void> {
  const [name, rest] = splitFirst(line);
  const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
  if (!action)
    throw new Problem(
      'usage',
      `There is no action "${name}". The actions are: ${Object.keys(ACTIONS).map(usageOf).join('; ')}.`,
    );
  const operands = (action.operands.length > 1 ? splitFirst(rest) : [rest]).filter(Boolean);
  if (operands.length !== action.operands.length) throw new Problem('usage', `Write it as: ${usageOf(name)}`);

  const view = engine.view(id);
  const change = await action.change(operands, view);
  if ('type' in change) await engine.amend(id, change, 'cli');
  else await engine.reply(id, { promptId: view.prompt?.id ?? '', edits: [change] }, 'cli');
}
