import * as z from 'zod';
import type { Engine } from '../../interview/engine';
import { LineEdit } from '../../session/reply';
import { messageOf, Problem } from '../../text/problem';
import type { Invocation } from '../command';
import { textOrInput } from '../terminal';
import { doAction } from './actions';

/** What the flags of `reply` ask for. Wrong usage is refused here, before any interview is opened. */
export async function changeFrom({
  option,
  flag,
}: Invocation): Promise<(engine: Engine, id: string) => Promise<void>> {
  const [promptId, entry, action, choice] = ['prompt', 'entry', 'do', 'choice'].map(option);
  if ([promptId, entry, action].filter((given) => given !== undefined).length > 1)
    throw new Problem('usage', 'Give only one of --prompt, --entry and --do.');
  const text = await textOrInput(option('text'));
  const keepSecrets = flag('keep-secrets');
  const json = await textOrInput(option('edits'));

  if (promptId !== undefined) {
    const edits = json === undefined ? undefined : editsFrom(json);
    const reply = { promptId, choice, text, edits, keepSecrets };
    return (engine, id) => engine.reply(id, reply, 'cli');
  }
  if ((choice ?? json ?? (entry === undefined ? text : undefined)) !== undefined)
    throw new Problem(
      'usage',
      'A reply names the prompt that it answers. Add --prompt with the id that "show" prints.',
    );
  if (entry !== undefined)
    return (engine, id) => engine.amend(id, { type: 'revise-entry', id: entry, text, keepSecrets }, 'cli');
  if (action !== undefined) return (engine, id) => doAction(engine, id, action);
  return async (engine, id) => {
    if (engine.state(id).seed?.draft) await engine.amend(id, { type: 'reopen' }, 'cli');
  };
}

function editsFrom(json: string): LineEdit[] {
  try {
    return z.array(LineEdit).parse(JSON.parse(json));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Problem('usage', `--edits takes a JSON list, such as [{"id": "goal", "text": "…"}].\n${cause}`);
  }
}
