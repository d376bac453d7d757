import type { View } from '../src/protocol';
import { Notice } from './Notice';
import { LinkButton } from './quietButtons';

interface Props {
  driver: View['driver'];
  onChange: (change: { type: 'take-over' | 'hand-back' }) => unknown;
}

/** Says who answers an interview that a coding agent began, and lets the person change that. */
export function Driver({ driver, onChange }: Props) {
  if (driver === 'person') return null;
  return driver === 'agent' ? (
    <Notice tone="info">
      A coding agent is running this interview.{' '}
      <LinkButton onClick={() => onChange({ type: 'take-over' })}>Take over</LinkButton>
    </Notice>
  ) : (
    <Notice tone="info">
      You have taken over, and the agent waits.{' '}
      <LinkButton onClick={() => onChange({ type: 'hand-back' })}>Hand back</LinkButton>
    </Notice>
  );
}
