import { processPhoto, UnusablePhoto } from '../adapters/photo-processor.ts';
import { ApiError } from './api-error.ts';

/** An uploaded photo in the sizes that are stored, or a refusal that says what is wrong with it. */
export function preparePhoto(file: Buffer): ReturnType<typeof processPhoto> {
  return processPhoto(file).catch((error: unknown) => {
    throw error instanceof UnusablePhoto ? new ApiError('INVALID_IMAGE', error.message) : error;
  });
}
