import type { Access } from '@porchlight/shared/contract';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { FastifyRequest } from 'fastify';
import type { Row } from '../db/schema.ts';
import { ApiError } from './api-error.ts';

export interface UserCaller {
  kind: 'user';
  id: string;
  user: Row<'users'>;
  sessionHash: string;
}

export interface GuestCaller {
  kind: 'guest';
  id: string;
  propertyId: string;
  accessCodeId: string;
  clearance: Visibility;
  expiresAt: string | null;
  /** A confirmed stay that has not ended. The clearance says whether it has opened. */
  stay: { id: string; opensAt: string; closesAt: string; doorCode: string } | undefined;
}

/** Who is asking. It comes from the token alone, never from an id in the request. */
export type Caller = UserCaller | GuestCaller;

export interface CallerFor {
  public: null;
  chat: Caller;
  user: UserCaller;
  admin: UserCaller;
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  const bearer = headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  return bearer ?? headers['x-auth-token']?.toString();
}

export function admit(caller: Caller | null, access: Access): void {
  if (access === 'public') return;
  if (!caller) throw new ApiError('UNAUTHORIZED', 'This call needs a live token.');
  if (access === 'chat') return;
  if (caller.kind === 'guest') throw new ApiError('FORBIDDEN', 'Guests cannot make this call.');
  if (access === 'admin' && caller.user.role !== 'admin') {
    throw new ApiError('FORBIDDEN', 'Only an admin can make this call.');
  }
}
