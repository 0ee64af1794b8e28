import type { Access, RouteKey } from '@porchlight/shared/contract';
import { scopeOf } from '@porchlight/shared/key-routes';
import type { Scope } from '@porchlight/shared/rules/scopes';
import type { FastifyRequest } from 'fastify';
import type { Device, SignedInUser } from '../domain/accounts/sessions.ts';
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

function admitKey(scopes: Scope[], route: RouteKey): void {
  const needed = scopeOf(route);
  if (needed && (needed === 'read' || scopes.includes(needed))) return;
  throw new AppError(
    'FORBIDDEN',
    needed ? `This call needs a key with the scope ${needed}.` : 'No API key can make this call.',
  );
}

export function admit(caller: Caller | null, route: RouteKey, access: Access): void {
  if (access === 'public') return;
  if (!caller) throw new AppError('UNAUTHORIZED', 'This call needs a live token.');
  if (caller.kind === 'user' && caller.scopes) admitKey(caller.scopes, route);
  if (access === 'chat') return;
  if (caller.kind === 'guest') throw new AppError('FORBIDDEN', 'Guests cannot make this call.');
  if (access === 'admin' && caller.user.role !== 'admin') {
    throw new AppError('FORBIDDEN', 'Only an admin can make this call.');
  }
}

export const deviceOf = ({ ip, headers }: FastifyRequest): Device => ({
  address: ip,
  userAgent: headers['user-agent']?.slice(0, 300) ?? '',
});
