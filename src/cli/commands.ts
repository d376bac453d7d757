import { evolutionCommands } from './evolutionCommands';
import { interviewCommands } from './interviewCommands';
import { mcpCommands } from './mcpCommands';
import { seedCommands } from './seedCommands';
import { workspaceCommands } from './workspaceCommands';

export const COMMANDS = new Map(
  Object.entries({
    ...interviewCommands,
    ...workspaceCommands,
    ...seedCommands,
    ...evolutionCommands,
    ...mcpCommands,
  }),
);
