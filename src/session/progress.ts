/** One line of what a coding agent or a check is doing. */
export interface ProgressLine {
  id: string;
  kind: 'message' | 'step';
  text: string;
  status?: 'running' | 'done' | 'failed' | undefined;
}
