import type { Scope, WebhookTopic } from '@porchlight/shared/rules/scopes';
import type { Generated } from 'kysely';
import type { Json } from '../json.ts';
import type { Time } from './column-types.ts';

type EventType =
  | `${'stay' | 'request' | 'task'}.${'created' | 'updated'}`
  | 'message.created'
  | 'turnover.updated'
  | 'test';

export interface IntegrationTables {
  apiKeys: {
    id: string;
    userId: string;
    name: string;
    scopes: Json<Scope[]>;
    keyHash: string;
    ending: string;
    createdAt: Time;
    lastUsedAt: Time | null;
  };
  webhooks: {
    id: string;
    userId: string;
    url: string;
    secret: string;
    topics: Json<WebhookTopic[]>;
  };
  /** Each has the id of its job. The subject is read at delivery, so erasure leaves no copy here. */
  deliveries: {
    id: string;
    webhookId: string;
    type: EventType;
    propertyId: string;
    subjectId: string;
    createdAt: Time;
    tries: Generated<number>;
    problem: string | null;
    outcome: 'delivered' | 'dropped' | null;
  };
}
