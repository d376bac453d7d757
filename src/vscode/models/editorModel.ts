import * as vscode from 'vscode';
import type { ChatModel, ChatRequest, TrafficLog } from '../../llm/chatModel';
import { Fault } from '../../llm/faults';
import { untilAborted } from '../../llm/retry';
import { Watchdog } from '../../llm/watchdog';
import { withToken } from './cancellation';
import type { ModelChoice } from './Choices';
import { editorFault } from './editorFault';

const JUSTIFICATION =
  'Ouroboros sends your idea, your answers, a map of the project and the files that the model asks for.';
/** After a reload, the extension that provides a model may need a moment to list it. */
const LISTING_WAIT_MS = 5000;

/** One of the editor's own models. It is looked up for each request, since providers come and go. */
export function editorModel(choice: Extract<ModelChoice, { kind: 'editor' }>, log: TrafficLog): ChatModel {
  const { name } = choice;

  async function find(signal: AbortSignal): Promise<vscode.LanguageModelChat> {
    const select = () =>
      untilAborted(vscode.lm.selectChatModels({ vendor: choice.vendor, id: choice.id }), signal);
    const model = (await select())[0] ?? (await untilAborted(listChanged(), signal).then(select))[0];
    if (!model) throw new Fault('not-offered', name);
    return model;
  }

  async function stream(
    model: vscode.LanguageModelChat,
    request: ChatRequest,
    watchdog: Watchdog,
    token: vscode.CancellationToken,
  ) {
    // There is no system role and no JSON mode, so the instructions lead the first message.
    const texts = request.messages.map(
      ({ parts }, index) => (index === 0 ? `${request.instructions}\n\n` : '') + parts.join(''),
    );
    const messages = texts.map((text, index) =>
      request.messages[index]?.role === 'assistant'
        ? vscode.LanguageModelChatMessage.Assistant(text)
        : vscode.LanguageModelChatMessage.User(text),
    );
    log(`To ${name}\n${texts.join('\n\n')}`);
    const response = await model.sendRequest(messages, { justification: JUSTIFICATION }, token);
    let text = '';
    for await (const part of response.stream) {
      if (token.isCancellationRequested) break;
      if (part instanceof vscode.LanguageModelTextPart && part.value) {
        watchdog.feed();
        request.onText((text += part.value));
      } else watchdog.thinking();
    }
    log(`Reply from ${name}\n${text}`);
    const tokens = await Promise.all(
      [texts.join(''), text].map(async (counted) => model.countTokens(counted, token)),
    ).then(
      ([inputTokens = 0, outputTokens = 0]) => ({ inputTokens, outputTokens }),
      () => undefined,
    );
    return { text, ending: 'complete' as const, tokens };
  }

  return {
    name,
    contextTokens: async (_, signal) => (await find(signal)).maxInputTokens,
    async send(request) {
      const model = await find(request.signal);
      const watchdog = new Watchdog(name, request.signal);
      try {
        return await withToken(watchdog.signal, (token) => stream(model, request, watchdog, token));
      } catch (error) {
        watchdog.signal.throwIfAborted();
        throw editorFault(error, name);
      } finally {
        watchdog.stop();
      }
    },
  };
}

function listChanged(): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      listener.dispose();
      resolve();
    };
    const timer = setTimeout(done, LISTING_WAIT_MS);
    const listener = vscode.lm.onDidChangeChatModels(done);
  });
}
