import sharp from 'sharp';

export class UnusablePhoto extends Error {}

/** Room for a 108-megapixel phone camera, and none for a decompression bomb. */
const MAX_PIXELS = 120_000_000;

/** By its first bytes, so that no other decoder ever sees an upload. */
function isAccepted(file: Buffer): boolean {
  const start = file.toString('latin1', 0, 12);
  return (
    start.startsWith('\xff\xd8\xff') || start.startsWith('\x89PNG') || /^RIFF.{4}WEBP/s.test(start)
  );
}

/** Upright WebP copies in two sizes. Encoding anew drops all metadata, the location with it. */
export async function processPhoto(file: Buffer): Promise<{ image: Buffer; thumbnail: Buffer }> {
  if (!isAccepted(file)) throw new UnusablePhoto('This file is not a JPEG, PNG or WebP image.');
  const fit = (input: Buffer, size: number) =>
    sharp(input, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: 'truncated' })
      .resize(size, size, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 78 })
      .toBuffer();
  try {
    const image = await fit(file, 1600);
    return { image, thumbnail: await fit(image, 480) };
  } catch {
    throw new UnusablePhoto('This image is damaged, or has over 120 megapixels.');
  }
}
