import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const DAY_SECONDS = 24 * 60 * 60;
const MAX_BODY_BYTES = 4096;

const decode = (text) => Buffer.from(text, 'base64url');

/** RFC 8292. */
function verifyVapid(authorization, origin) {
  const [, head, body, signature, publicKey] = /^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/.exec(
    authorization,
  );
  const point = decode(publicKey);
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(decode(body));
  const lifetime = exp - Date.now() / 1000;
  const isValid =
    JSON.parse(decode(head)).alg === 'ES256' &&
    verify(
      'sha256',
      Buffer.from(`${head}.${body}`),
      { key, dsaEncoding: 'ieee-p1363' },
      decode(signature),
    ) &&
    aud === origin &&
    lifetime > 0 &&
    lifetime <= DAY_SECONDS;
  if (!isValid) throw new Error('The VAPID token is not valid');
  return { publicKey, subject: sub };
}

/** RFC 8291, as the browser does it. */
function decrypt(body, browser, auth) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const record = body.subarray(21 + senderKey.length);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(senderKey), auth, info, 32));
  const derive = (name, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/**
 * A push service and its one browser. It answers a sound message with `status`, and any other with 400.
 * `received` has the payloads that it accepted, and `requests` their headers and senders.
 */
export async function startFakePushService() {
  const browser = createECDH('prime256v1');
  const p256dh = browser.generateKeys('base64url');
  const auth = randomBytes(16);
  const fake = { received: [], requests: [], status: 201 };
  const server = createServer(async (request, response) => {
    const { headers } = request;
    try {
      const body = await buffer(request);
      if (body.length > MAX_BODY_BYTES) return response.writeHead(413).end();
      if (headers['content-encoding'] !== 'aes128gcm' || !headers.ttl)
        throw new Error('A required header is missing');
      const sender = verifyVapid(headers.authorization, origin);
      const payload = decrypt(body, browser, auth);
      if (fake.status < 300) {
        fake.received.push(payload);
        fake.requests.push({ headers, sender });
      }
      response.writeHead(fake.status).end();
    } catch (error) {
      response.writeHead(400).end(error.message);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(fake, {
    subscription: {
      endpoint: `${origin}/push/${randomBytes(12).toString('hex')}`,
      keys: { p256dh, auth: auth.toString('base64url') },
    },
    stop: () => server.close().closeAllConnections(),
  });
}
