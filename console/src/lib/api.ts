import { type CallOptions, createClient, type Failure, failureOf } from '@porchlight/shared/client';
import type { Reply, RouteKey } from '@porchlight/shared/contract';
import { createApi, fakeBaseQuery } from '@reduxjs/toolkit/query/react';
import { currentToken, endSession } from './session.ts';

export const client = createClient(location.origin, (): Record<string, string> => {
  const token = currentToken();
  return token ? { 'x-auth-token': token } : {};
});

/** Puts a call's outcome in the form that RTK Query wants, and notices a dead session. */
export async function toQueryResult<T>(
  call: Promise<T>,
): Promise<{ data: T } | { error: Failure }> {
  const token = currentToken();
  try {
    return { data: await call };
  } catch (thrown) {
    const error = failureOf(thrown);
    if (error.error === 'UNAUTHORIZED' && token === currentToken()) endSession('expired');
    return { error };
  }
}

export const send = <K extends RouteKey>(key: K, options: CallOptions<K>) =>
  toQueryResult(client.call(key, options));

const TAGS = [
  'Profile',
  'Properties',
  'AccessCodes',
  'Invitations',
  'Users',
  'Tours',
  'Usage',
  'Inbox',
  'Questions',
  'Extras',
  'Alerts',
  'Essentials',
  'Notices',
  'SharedFaqs',
  'Stays',
  'Secrets',
] as const;

/** Empty on purpose: each feature injects its own endpoints. */
export const api = createApi({
  baseQuery: fakeBaseQuery<Failure>(),
  tagTypes: TAGS,
  refetchOnMountOrArgChange: true,
  refetchOnReconnect: true,
  refetchOnFocus: true,
  endpoints: () => ({}),
});

type Builder = Parameters<Parameters<typeof api.injectEndpoints>[0]['endpoints']>[0];

/** A query that is one call of the contract, and takes that call's options. */
export function read<K extends RouteKey>(
  build: Builder,
  key: K,
  providesTags: (typeof TAGS)[number][] = [],
) {
  return build.query<Reply<K>, CallOptions<K>>({
    queryFn: (options) => send(key, options),
    providesTags,
  });
}

/** A mutation that is one call of the contract, and takes that call's options. */
export function write<K extends RouteKey>(
  build: Builder,
  key: K,
  invalidatesTags: (typeof TAGS)[number][] = [],
) {
  return build.mutation<Reply<K>, CallOptions<K>>({
    queryFn: (options) => send(key, options),
    invalidatesTags,
  });
}
