import { deleteTemplate, saveTemplate, templatesOf } from '../../domain/knowledge/templates.ts';
import type { Routes, Uses } from '../services.ts';
import { followUp, listMessages, listUnsent } from './list-messages.ts';

export const timedMessageRoutes: Routes<Uses<'db' | 'write' | 'publicUrl'>> = (route, services) => {
  const { db, write } = services;

  route('GET /api/templates', ({ caller }) => templatesOf(db, caller.id));

  route('POST /api/templates', ({ caller, body }) => write((tx) => saveTemplate(tx, caller, body)));

  route('PUT /api/templates/:id', ({ caller, params, body }) =>
    write((tx) => saveTemplate(tx, caller, body, params.id)),
  );

  route('DELETE /api/templates/:id', ({ caller, params }) =>
    write((tx) => deleteTemplate(tx, caller.id, params.id)),
  );

  route('GET /api/stays/unsent', ({ caller }) => listUnsent(services, caller));

  route('GET /api/stays/:id/messages', ({ caller, params }) =>
    listMessages(services, caller, params.id),
  );

  route('POST /api/stays/:id/messages', { perMinute: 60 }, ({ caller, params, body }) =>
    write((tx) => followUp(tx, caller, params.id, body)),
  );
};
