import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Time } from './column-types.ts';

export interface InstallationTables {
  jobs: {
    id: string;
    kind: string;
    payload: Json<unknown>;
    userId: string | null;
    createdAt: Time;
    /** Null once it is given up. */
    dueAt: Time | null;
    failures: Generated<number>;
    problem: string | null;
    /** A recurring job's last success. Other jobs are deleted when they succeed. */
    finishedAt: Time | null;
  };
  /** Calls that came with an `Idempotency-Key`. The response is sealed, and null until there is one. */
  keyedCalls: { id: string; startedAt: Time; response: string | null };
  secrets: { name: string; value: Json<{ publicKey: string; privateKey: string }> };
  /** `subject` is a thread's id, a property's, or `all`. */
  llmUsage: { day: string; subject: string; calls: number; fallbacks: number; tokens: number };
}
