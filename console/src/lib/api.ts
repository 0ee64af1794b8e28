import { type CallOptions, createClient, type Failure, failureOf } from '@porchlight/shared/client';
import type { Reply, RouteKey } from '@porchlight/shared/contract';
import { createApi, fakeBaseQuery } from '@reduxjs/toolkit/query/react';
import { t } from 'i18next';
import { toast } from 'sonner';
import { currentToken, endSession } from './session.ts';
import { writeOnce } from './write-once.ts';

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

const TIMEOUT_MS = 30_000;
/** What a slow phone line uploads. */
const BYTES_PER_MS = 20;
const SLOW_AFTER_MS = 5000;

interface Payload {
  body?: unknown;
  file?: Blob;
  headers?: Record<string, string>;
}

/** No call is waited for without end. */
export function inTime<Options extends object>(options: Options): Options {
  const { body = '', file }: Payload = options;
  const bytes = file?.size ?? JSON.stringify(body).length;
  return { ...options, signal: AbortSignal.timeout(TIMEOUT_MS + Math.ceil(bytes / BYTES_PER_MS)) };
}

/** Says that the server is slow, for as long as it is. */
async function watched<Result>(pending: Promise<Result>): Promise<Result> {
  let notice: string | number | undefined;
  const timer = setTimeout(() => {
    notice = toast.loading(t('common.slow'));
  }, SLOW_AFTER_MS);
  return pending.finally(() => {
    clearTimeout(timer);
    if (notice !== undefined) toast.dismiss(notice);
  });
}

/** For a read, or any other call that does no harm when it is repeated. */
export const send = <K extends RouteKey>(key: K, options: CallOptions<K>) =>
  toQueryResult(client.call(key, inTime(options)));

/** The forms that would add a twin, if they were corrected and saved again after a lost reply. */
const ADDING: RouteKey[] = [
  'POST /api/property',
  'POST /api/property/:id/duplicate',
  'POST /api/qrcode/generate',
  'POST /api/extras',
  'POST /api/tours/services',
  'POST /api/notices',
  'POST /api/stays',
  'POST /api/templates',
  'POST /api/learning/answer',
  'POST /api/groups',
  'POST /api/cleaners',
  'POST /api/saved-replies',
  'POST /api/webhooks',
  'POST /api/shared-faqs/import',
];

/** For a call that changes something. `parse` reads its response. */
export function sendOnce<K extends RouteKey, Result = Reply<K>>(
  key: K,
  options: CallOptions<K>,
  parse = (response: Response): Promise<Result> => response.json(),
): Promise<NoInfer<{ data: Result } | { error: Failure }>> {
  const { file, headers }: Payload = options;
  const upload = file instanceof File && [file.name, file.size, file.lastModified];
  function attempt(idempotencyKey: string): Promise<Result> {
    const keyed = { ...options, headers: { ...headers, 'idempotency-key': idempotencyKey } };
    return client.send(key, inTime(keyed)).then(parse);
  }
  const subject = ADDING.includes(key) ? key : undefined;
  const writing = writeOnce(JSON.stringify([key, options, upload]), attempt, subject);
  return toQueryResult<Result>(watched(writing));
}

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
  'Sessions',
  'Clock',
  'Translations',
  'Templates',
  'GuestPage',
  'Groups',
  'Team',
  'Cleaners',
  'SavedReplies',
  'Keys',
  'Webhooks',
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
    queryFn: (options) => sendOnce(key, options),
    invalidatesTags,
  });
}

/** A mutation that does no harm when it is repeated, such as a preview. */
export function repeatable<K extends RouteKey>(
  build: Builder,
  key: K,
  invalidatesTags: (typeof TAGS)[number][] = [],
) {
  return build.mutation<Reply<K>, CallOptions<K>>({
    queryFn: (options) => watched(send(key, options)),
    invalidatesTags,
  });
}
