import sharp from 'sharp';

export class UnusablePhoto extends Error {}

/** Room for a 108-megapixel phone camera, and none for a decompression bomb. */
const MAX_PIXELS = 120_000_000;
const MAX_SECONDS = 30;

/** Checked before sharp is called, so that none of its other decoders ever sees an upload. */
const ACCEPTED = /^image\/(jpeg|png|webp)$/;

/** Upright WebP copies in two sizes. Encoding anew drops all metadata, the location with it. */
export async function processPhoto(file: Buffer): Promise<{ image: Buffer; thumbnail: Buffer }> {
  const { fileTypeFromBuffer } = await import('file-type');
  // Given more than the signature, file-type would unpack archives on the main thread.
  const mime = (await fileTypeFromBuffer(file.subarray(0, 32)))?.mime ?? '';
  if (!ACCEPTED.test(mime)) throw new UnusablePhoto('This file is not a JPEG, PNG or WebP image.');
  const fit = (input: Buffer, size: number) =>
    sharp(input, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: 'truncated' })
      .resize(size, size, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 78 })
      .timeout({ seconds: MAX_SECONDS })
      .toBuffer();
  try {
    const image = await fit(file, 1600);
    return { image, thumbnail: await fit(image, 480) };
  } catch {
    throw new UnusablePhoto('This image is damaged, or has over 120 megapixels.');
  }
}

/** For a phone's home screen, which wants an opaque square and may round its corners off. */
export const iconFrom = (logo: Buffer): Promise<Buffer> =>
  sharp(logo)
    .resize(360, 360, { fit: 'contain', background: '#fff' })
    .extend({ top: 76, bottom: 76, left: 76, right: 76, background: '#fff' })
    .flatten({ background: '#fff' })
    .png()
    .toBuffer();
