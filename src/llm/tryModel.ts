import * as z from 'zod';
import { askFor } from './askFor';
import type { ChatModel } from './chatModel';

const TASK = {
  name: 'connection_test',
  instructions: 'This is a test of the connection.',
  reply: z.object({ ok: z.boolean() }),
};

/** Throws the Fault that an interview would meet. It sends nothing of the user's. */
export async function tryModel(model: ChatModel, signal: AbortSignal): Promise<void> {
  await askFor(model, TASK, 'Set ok to true.', { signal });
}
