import { randomUUID } from 'node:crypto';
import { inputRequired, inputResponse } from '@modelcontextprotocol/server';
import { harmless } from '../cli/terminal';
import { Problem } from '../text/problem';
import type { Result } from './results';

/** Given what the person picked, or undefined if they closed the form. */
type Continuation = (picked: string | undefined) => Promise<Result>;

/** Questions that go straight to the person. The client shows the form, and then makes the same call again. */
export class Forms {
  private readonly open = new Map<string, Continuation>();

  ask(message: string, labels: string[], goOn: Continuation): Result {
    const id = randomUUID();
    this.open.set(id, goOn);
    const choice = { type: 'string' as const, title: 'Your answer', enum: labels };
    const form = inputRequired.elicit({
      message: harmless(message),
      requestedSchema: { type: 'object', properties: { choice }, required: ['choice'] },
    });
    return inputRequired({ inputRequests: { form }, requestState: id });
  }

  take(id: string, responses: Record<string, unknown> | undefined): Promise<Result> {
    const goOn = this.open.get(id);
    this.open.delete(id);
    if (!goOn) throw new Problem('form-expired', 'That form has expired. Nothing was approved.');
    const response = inputResponse(responses, 'form');
    const picked = response.kind === 'elicit' && response.action === 'accept' && response.content?.choice;
    return goOn(typeof picked === 'string' ? picked : undefined);
  }
}
