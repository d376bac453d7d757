import * as z from 'zod';
import type { ChatModel } from '../../src/llm/chatModel';
import { ask } from './models';
import { hiddenItems, type Scenario } from './scenarios';

export interface Question {
  text: string;
  /** What is shown with it: why it matters, a notice. */
  note?: string | undefined;
  choices: { id: string; label: string }[];
  acceptsText: boolean;
}

export interface Exchange {
  question: Question;
  /** Ids with commas between them, or ''. */
  choice: string;
  text: string;
}

const Answers = z.object({
  answers: z.array(z.object({ choice: z.string().default(''), text: z.string().default('') })),
});

const RULES = `You play a maintainer who is being interviewed about a change. Answer each new question as that person would.
- Your private requirements are below. Reveal one only when the question, or one of its options, raises that very topic. Never volunteer another.
- A catch-all, such as "anything else?" or "what should happen?", gets at most one requirement.
- When an option is right, pick it: "choice" is its id, or several as "a,c". Use "text" only to correct or complete it, or when no option is right. One or two plain sentences, with no requirement ids.
- Where your requirements are silent, add no scope. Choose "delegate" (the builder decides) or "skip" (it does not apply) if offered; otherwise pick the smallest option that fits them, or say that you do not mind.
- Confirm a statement about today's code unless you know it to be wrong.
Give one answer for each new question, in order. Leave an unused field empty.`;

export const shownChoices = ({ choices }: Question) => choices.map(({ id, label }) => `- ${id}: ${label}`);

/** An answer as it reads without the list of options. */
export function spokenAnswer({ question, choice, text }: Exchange): string {
  const picked = question.choices.filter(({ id }) => choice.split(',').includes(id));
  return [...picked.map(({ label }) => `[${label}]`), text].join(' ').trim();
}

/** Sees the scenario and its own conversation, and neither the code nor which arm is asking. */
export class SimulatedUser {
  readonly #exchanges: Exchange[] = [];

  constructor(
    private readonly model: ChatModel,
    private readonly scenario: Scenario,
  ) {}

  async answer(questions: Question[]): Promise<Exchange[]> {
    const { background, idea } = this.scenario;
    const instructions = `${RULES}\n\nWho you are: ${background}\nWhat you asked for: ${idea}\nYour private requirements:\n${hiddenItems(this.scenario)}`;
    const earlier = this.#exchanges.map((each) => `Q: ${each.question.text}\nYou: ${spokenAnswer(each)}`);
    const fresh = questions.map((question, index) =>
      [`New question ${index + 1}: ${question.text}`, question.note, ...shownChoices(question)]
        .filter(Boolean)
        .join('\n'),
    );
    const exchangesOf = ({ answers }: z.infer<typeof Answers>) =>
      answers.map(({ choice, text }, index) => ({
        question: questions[index],
        choice: choice.replace(/\s/g, ''),
        text: text.trim(),
      }));
    const reply = await ask(
      this.model,
      { name: 'user_answers', instructions, reply: Answers },
      [earlier.join('\n'), ...fresh].join('\n\n').trim(),
      (value) =>
        value.answers.length === questions.length
          ? exchangesOf(value).map(flawOf).find(Boolean)
          : `there must be ${questions.length} answers`,
    );
    this.#exchanges.push(...exchangesOf(reply));
    return exchangesOf(reply);
  }
}

function flawOf({ question, choice, text }: Exchange): string | undefined {
  const ids = choice === '' ? [] : choice.split(',');
  const unknown = ids.find((id) => !question.choices.some((each) => each.id === id));
  if (unknown !== undefined) return `"${unknown}" is not among the choices`;
  if (ids.length > 1 && ids.some((id) => id.length > 1))
    return 'only lettered options can be picked together';
  if (ids.length === 0 && (text === '' || !question.acceptsText)) return 'a choice is missing';
  return undefined;
}
