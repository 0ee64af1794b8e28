export const SCOPES = ['read', 'stays', 'knowledge', 'inbox'] as const;
export type Scope = (typeof SCOPES)[number];

export const WEBHOOK_TOPICS = ['stays', 'requests', 'messages', 'tasks'] as const;
export type WebhookTopic = (typeof WEBHOOK_TOPICS)[number];
