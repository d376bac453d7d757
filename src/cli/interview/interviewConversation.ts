import type { Engine } from '../../interview/engine';
import type { View } from '../../interview/view/view';
import type { Conversation } from '../converse';
import { asidesText, ledgerText } from '../viewText';
import { ACTIONS, doAction } from './actions';
import { answersText, codeText, planText, scoreText, whatIsLeftText } from './interviewText';

/** An interview as the terminal holds it. Each thing is printed once, when it is new. */
export function interviewConversation(engine: Engine, id: string, keepSecrets: boolean): Conversation<View> {
  const printed = new Set<string>();
  const isNew = (text: string) => !printed.has(text) && Boolean(printed.add(text));
  const commands = Object.entries(ACTIONS).map(([name, { operands, help }]) => {
    const run = (argument: string) => doAction(engine, id, `${name} ${argument}`);
    return [name, { help: operands.length > 0 ? `${operands.join(' ')}: ${help}` : help, run }] as const;
  });
  return {
    run: () => engine.run(id),
    reply: (reply) => engine.reply(id, { ...reply, keepSecrets }, 'cli'),
    commands: Object.fromEntries(commands),
    news(view) {
      const hint = view.prompt && '/help lists what else you can do, such as /undo.';
      // The list is printed again when it gains a decision, and not each time that one is settled.
      const gained = [...view.decisions.map(({ id }) => id), ...view.missing].filter(isNew);
      const parts = [
        hint,
        planText(view),
        codeText(view),
        scoreText(view),
        gained.length > 0 && whatIsLeftText(view),
        asidesText(view),
        ...view.masked
          .filter(({ canUnmask }) => canUnmask)
          .map(
            ({ placeholder }) =>
              `If it is no secret, put it back with: /unmask ${placeholder.replace(/\D/g, '')}`,
          ),
        ...answersText(view),
      ];
      return [
        ledgerText(view.ledger.filter((entry) => isNew(`${entry.id} ${entry.text}`))),
        ...parts.filter((text) => text && isNew(text)),
        view.prompt?.reading &&
          'Change a line with /edit L1 TEXT, /move L1 SECTION, /remove L1 or /replaces L1 EARLIER_ID.',
        view.prompt && view.next,
      ];
    },
  };
}
