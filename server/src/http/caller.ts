import type { Access } from '@porchlight/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { SignedInUser } from '../domain/accounts/sessions.ts';
import { AppError } from '../domain/base/errors.ts';
import type { Caller } from '../domain/stays/callers.ts';

export interface CallerFor {
  public: null;
  chat: Caller;
  user: SignedInUser;
  admin: SignedInUser;
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  const bearer = headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  return bearer ?? headers['x-auth-token']?.toString();
}

export function admit(caller: Caller | null, access: Access): void {
  if (access === 'public') return;
  if (!caller) throw new AppError('UNAUTHORIZED', 'This call needs a live token.');
  if (access === 'chat') return;
  if (caller.kind === 'guest') throw new AppError('FORBIDDEN', 'Guests cannot make this call.');
  if (access === 'admin' && caller.user.role !== 'admin') {
    throw new AppError('FORBIDDEN', 'Only an admin can make this call.');
  }
}
