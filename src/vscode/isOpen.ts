import type { View } from '../interview/view/view';

/** It asks something or is at work, and has not ended in a seed or a draft. */
export const isOpen = ({ prompt, working }: Pick<View, 'prompt' | 'working'>): boolean =>
  prompt !== null || working !== null;
