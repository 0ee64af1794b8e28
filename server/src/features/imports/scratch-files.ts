import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import type { OutgoingHttpHeaders } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { deserialize } from 'node:v8';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { receiveUpload } from '../../http/upload.ts';

const STALLED_MS = 60_000;

/** The paths of a task's input and output, which stay on disk so that the server never holds either whole. */
export interface ScratchFiles {
  source: string;
  target: string;
}

export async function withScratchFiles<T>(work: (files: ScratchFiles) => Promise<T>): Promise<T> {
  // A folder that only this user can open, since the files hold door codes.
  const folder = await mkdtemp(join(tmpdir(), 'porchlight-import-'));
  try {
    return await work({ source: join(folder, 'source'), target: join(folder, 'target') });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Saves the file in the multipart field `file`, and returns its name. */
export async function saveUpload(request: FastifyRequest, path: string): Promise<string> {
  const save = (file: Readable) => pipeline(file, createWriteStream(path));
  return (await receiveUpload(request, LIMITS.importMegabytes, save)).name;
}

/** For a task whose result the server has to work on. */
export const readTaskResult = async <Result>(path: string): Promise<Result> =>
  deserialize(await readFile(path));

/** Takes the response over, so its result stands in for whatever the route returns. */
export async function sendFile(reply: FastifyReply, path: string, type: string): Promise<never> {
  // `reply.send` takes a caller who hangs up for a fault of the server, and may never end.
  const { raw } = reply.type(type).hijack();
  if (!raw.destroyed) {
    raw.setTimeout(STALLED_MS, () => raw.destroy());
    raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
    await pipeline(createReadStream(path), raw).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall) reply.log.error({ err: error }, 'sending a file failed');
    });
  }
  return undefined as never;
}
