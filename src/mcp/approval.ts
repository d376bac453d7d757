import { promptText } from '../cli/viewText';
import { choiceNamed } from '../interview/relay/answerText';
import { fanoutOn } from './fanout/fanouts';
import { type Result, success } from './results';
import type { Session } from './Session';
import type { Call } from './tool';

const AUDIT_FIRST = 'Have the agent look for gaps first';

/** Ends a call. At Restate, a client that has forms puts the specification straight to the person. */
export function conclude(session: Session, { forms }: Call, notice?: string): Result {
  const { view } = session;
  const { prompt } = view;
  if (!forms || prompt?.kind !== 'restate' || view.driver === 'person-for-agent')
    return success(session.report('turn', notice));

  const labels = prompt.choices.filter(({ aside }) => !aside).map(({ label }) => label);
  if (fanoutOn(view) && session.auditedPrompt !== prompt.id && !session.state.agent?.audit)
    labels.push(AUDIT_FIRST);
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
  if (!choice) return notApproved(session, promptId);
  await session.reply({ promptId, choice: choice.id }, 'elicitation');
  return `The user chose "${choice.label}".`;
}

/** Some clients decline a form without showing it, so the person must have another way to say yes. */
function notApproved({ id, engine }: Session, promptId: string): string {
  return [
    'The form was closed without a yes, perhaps by the client before the user saw it. Your "accept" only shows it again.',
    'Tell the user that they can approve it in the editor, where the interview is in the Ouroboros sidebar,',
    `or in a terminal in ${engine.root} with: ouroboros-interview reply ${id} --prompt ${promptId} --choice accept`,
  ].join(' ');
}
