import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** What a camera would read from this part of the page. */
export async function scan(locator) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}
