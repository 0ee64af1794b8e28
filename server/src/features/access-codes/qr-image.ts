import QRCode from 'qrcode';
import sharp from 'sharp';

/** Sharp enough to print at a hand's width. */
const PIXELS_PER_MODULE = 24;

/** Drawn at one pixel a module and enlarged off the main thread: drawing it large would stall requests. */
export async function qrImage(url: string): Promise<Buffer> {
  const small = sharp(await QRCode.toBuffer(url, { scale: 1, errorCorrectionLevel: 'M' }));
  const { width } = await small.metadata();
  return small
    .resize({ width: width * PIXELS_PER_MODULE, kernel: 'nearest' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
}
