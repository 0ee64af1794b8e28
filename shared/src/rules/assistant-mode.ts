import type { AssistantMode, ModelStatus } from '../contract/system.ts';

const MODES = { off: 'keyword', failed: 'keyword', loading: 'loading', ready: 'semantic' } as const;

/** How the assistant answers while its embedder is in this state. */
export const assistantModeOf = ({ state }: ModelStatus): AssistantMode => MODES[state];
