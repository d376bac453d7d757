import { inputRequired, inputResponse } from '@modelcontextprotocol/server';
import { promptText } from '../cli/viewText';
import { choiceNamed } from './answerText';
import { fanoutOn } from './fanout/fanouts';
import { success } from './results';
import type { Session } from './Session';
import type { Call, Result } from './tool';

const AUDIT_FIRST = 'Have the agent look for gaps first';

/** Ends a call. At Restate, a client that has forms puts the sentence straight to the person. */
export function conclude(session: Session, { hasForms }: Call, notice?: string): Result {
  const { view } = session;
  const { prompt } = view;
  if (!hasForms || prompt?.kind !== 'restate' || view.driver === 'person-for-agent')
    return success(session.report('turn', notice));

  const labels = prompt.choices.filter(({ aside }) => !aside).map(({ label }) => label);
  const mayAudit = fanoutOn(view) && session.auditedPrompt !== prompt.id;
  const choice = {
    type: 'string' as const,
    title: 'Your answer',
    enum: [...labels, ...(mayAudit ? [AUDIT_FIRST] : [])],
  };
  const approval = inputRequired.elicit({
    message: promptText({ ...prompt, choices: [] }),
    requestedSchema: { type: 'object', properties: { choice }, required: ['choice'] },
  });
  return inputRequired({ inputRequests: { approval }, requestState: `${session.id} ${prompt.id}` });
}

/** Passes on what the person picked in the form. `form` names the interview and the prompt. */
export function takeApproval(
  form: string,
  responses: Record<string, unknown> | undefined,
  call: Call,
): Promise<Result> {
  const [id = '', promptId = ''] = form.split(' ');
  const session = call.projects.session(id, undefined, call);
  const response = inputResponse(responses, 'approval');
  const picked =
    response.kind === 'elicit' && response.action === 'accept' ? response.content?.choice : undefined;
  return session.inTurn(async () => {
    const { prompt } = session.view;
    const told = (notice: string) => success(session.report('turn', notice));
    if (prompt?.id !== promptId) return told('The interview moved on while the form was open.');
    if (picked === AUDIT_FIRST) return told('The user wants you to run the audit lanes before they approve.');
    const choice = typeof picked === 'string' ? choiceNamed(picked, prompt) : undefined;
    if (!choice)
      return told('The user closed the form without approving. Your "accept" only shows it again.');
    await session.reply({ promptId, choice: choice.id }, 'elicitation');
    return told(`The user chose "${choice.label}".`);
  });
}
