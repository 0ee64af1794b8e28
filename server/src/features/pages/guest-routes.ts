import { type Language, pickLanguage } from '@porchlight/shared/i18n/languages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { readIcon } from '../../domain/properties/look.ts';
import { stopMail } from '../../domain/stays/guest-edits.ts';
import { stayToStop } from '../../domain/stays/stop-link.ts';
import type { Uses } from '../services.ts';
import { guestPage, homeOfCode, webManifest } from './guest-page.ts';
import { type Note, notePage } from './note-page.ts';

type OfCode = { Params: { shortId: string } };
type OfToken = { Params: { token: string } };

const LIMITED = { config: { rateLimit: { max: 120 } } };

function languageOf({ query, headers }: FastifyRequest): Language {
  const { lng } = query as { lng?: unknown };
  return pickLanguage([String(lng), ...(headers['accept-language']?.split(',') ?? [])]);
}

const asPage = (reply: FastifyReply) =>
  reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');

/** The pages that a guest's links lead to. */
export function registerGuestPages(
  app: FastifyInstance,
  { db, write }: Uses<'db' | 'write'>,
  publicDir: string,
): void {
  app.get<OfCode>('/guest-chat/:shortId', async (request, reply) =>
    asPage(reply).send(await guestPage(publicDir, request.params.shortId, languageOf(request))),
  );

  app.get<OfCode>(
    '/guest-chat/:shortId/manifest.webmanifest',
    LIMITED,
    async ({ params }, reply) => {
      const home = await homeOfCode(db, params.shortId);
      return reply.type('application/manifest+json').send(webManifest(params.shortId, home?.name));
    },
  );

  app.get<OfCode>('/guest-chat/:shortId/icon.png', LIMITED, async ({ params }, reply) => {
    const home = await homeOfCode(db, params.shortId);
    const icon = home && (await readIcon(db, home.ownerId));
    return icon ? reply.type('image/png').send(icon) : reply.sendFile('icon-512.png');
  });

  app.get('/stay-ended', (request, reply) =>
    asPage(reply).send(notePage('ended', languageOf(request))),
  );

  // A form and a mailbox each post a body that says nothing more.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  // Only a POST stops the mails, since scanners open every link that they see.
  app.route<OfToken>({
    ...LIMITED,
    method: ['GET', 'POST'],
    url: '/stop-mail/:token',
    async handler(request, reply) {
      const stay = await stayToStop(db, request.params.token);
      const isStopping = request.method === 'POST';
      if (stay && isStopping) await write((tx) => stopMail(tx, stay));
      const note: Note = !stay
        ? 'stopUnknown'
        : isStopping || stay.mailStoppedAt
          ? 'stopped'
          : 'stop';
      return asPage(reply)
        .status(stay ? 200 : 404)
        .send(notePage(note, stay?.language ?? languageOf(request)));
    },
  });
}
