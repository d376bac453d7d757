import type { ChatModel } from '../../llm/chatModel';
import type { Evolver } from './port';
import { ruleEvolver } from './ruleEvolver';

export async function evolverFor(model: ChatModel | undefined): Promise<Evolver> {
  return model ? (await import('./modelEvolver')).modelEvolver(model) : ruleEvolver;
}
