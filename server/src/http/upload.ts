import type { FastifyRequest } from 'fastify';
import { ApiError } from './api-error.ts';

/** The file in the multipart field `file`. */
export async function readUpload(
  request: FastifyRequest,
  maxMegabytes: number,
): Promise<{ file: Buffer; name: string }> {
  const missing = new ApiError(
    'INVALID_INPUT',
    'Send the file as multipart/form-data, in the field "file".',
  );
  try {
    const part = await request.file({
      limits: { fileSize: maxMegabytes * 1024 * 1024, files: 1, fields: 10 },
    });
    if (part?.fieldname !== 'file') throw missing;
    return { file: await part.toBuffer(), name: part.filename ?? '' };
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'FST_REQ_FILE_TOO_LARGE';
    throw isTooLarge
      ? new ApiError('TOO_LARGE', `The file is over the limit of ${maxMegabytes} MB.`)
      : missing;
  }
}
