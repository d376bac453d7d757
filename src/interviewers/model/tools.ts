import type { ChatModel, Search } from '../../llm/chatModel';
import type { Turn } from '../port';

/** A tool that the user enabled for measurements. */
export interface DataTool {
  name: string;
  description: string;
  inputSchema: object | undefined;
  run(input: object, signal: AbortSignal): Promise<string>;
}

export interface Tools {
  search?: Search | undefined;
  data?: DataTool[];
}

/** A turn, with the model that takes it. */
export interface ModelTurn extends Turn, Tools {
  model: ChatModel;
}
