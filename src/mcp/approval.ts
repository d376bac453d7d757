import { promptText } from '../cli/viewText';
import { choiceNamed } from './answerText';
import { fanoutOn } from './fanout/fanouts';
import { success } from './results';
import type { Session } from './Session';
import type { Call, Result } from './tool';

const AUDIT_FIRST = 'Have the agent look for gaps first';

/** Ends a call. At Restate, a client that has forms puts the sentence straight to the person. */
export function conclude(session: Session, { forms }: Call, notice?: string): Result {
  const { view } = session;
  const { prompt } = view;
  if (!forms || prompt?.kind !== 'restate' || view.driver === 'person-for-agent')
    return success(session.report('turn', notice));

  const labels = prompt.choices.filter(({ aside }) => !aside).map(({ label }) => label);
  if (fanoutOn(view) && session.auditedPrompt !== prompt.id) labels.push(AUDIT_FIRST);
  return forms.ask(promptText({ ...prompt, choices: [] }), labels, (picked) =>
    session.inTurn(async () => {
      const outcome = await passOn(session, prompt.id, picked);
      return success(session.report('turn', outcome));
    }),
  );
}

/** Gives the caller's notice of what the person did. */
async function passOn(session: Session, promptId: string, picked: string | undefined): Promise<string> {
  const { prompt } = session.view;
  if (prompt?.id !== promptId) return 'The interview moved on while the form was open.';
  if (picked === AUDIT_FIRST) return 'The user wants you to run the audit lanes before they approve.';
  const choice = picked === undefined ? undefined : choiceNamed(picked, prompt);
  if (!choice) return 'The user closed the form without approving. Your "accept" only shows it again.';
  await session.reply({ promptId, choice: choice.id }, 'elicitation');
  return `The user chose "${choice.label}".`;
}
