import { existsSync, readFileSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { parseEnv } from 'node:util';
import { EMAIL_SHAPE } from '@porchlight/shared/rules/account';
import { exactOrigin } from '@porchlight/shared/rules/origin';
import { z } from 'zod';
import { hostOf, isLoopback } from '../adapters/host-names.ts';
import { isAddressRange } from '../adapters/public-address.ts';
import { StartError } from './start-error.ts';

const url = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` });

const isTrust = (value: string) =>
  /^(true|on|false|off|\d+)$/.test(value) ||
  value
    .split(',')
    .map((part) => part.trim())
    .every((part) => isAddressRange(part) || /^(loopback|linklocal|uniquelocal)$/.test(part));

const proxy = z
  .string()
  .regex(/^(https?:\/\/)?[^/]+\/?$/, 'must be an address such as http://proxy.example.com:3128')
  .optional();

const settings = z.object({
  PORT: z.coerce.number('must be a number').int().min(1).max(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(exactOrigin, 'must be an address with no path, such as https://guests.example.com')
    .refine(
      (address) => !/\/\/(0\.0\.0\.0|\[::\])/.test(address),
      'must be an address that phones can open, which 0.0.0.0 is not',
    )
    .optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^.+@.+$/, 'must hold an e-mail address')
    .optional(),
  REGISTRATION: z.enum(['open', 'pin']).optional(),
  TRUST_PROXY: z
    .string()
    .refine(isTrust, "must be true, false, a number of hops, or the proxies' addresses")
    .default('false'),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
  RETENTION_DAYS: z.coerce.number('must be a number of days').int().min(0).max(10_000).default(180),
  OUTBOUND_ALLOW: z
    .string()
    .transform((list) => list.split(',').map((range) => range.trim()))
    .refine(
      (ranges) => ranges.every(isAddressRange),
      'must list addresses or ranges, such as 192.168.1.0/24',
    )
    .default([]),
  BACKUP_DIR: z.string().optional(),
  BACKUPS_KEPT: z.coerce.number('must be a number').int().min(0).default(7),
  LOG_LEVEL: z.enum(['info', 'warn', 'error', 'silent']).optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must have at least 16 characters, and no space')
    .optional(),
  ASSISTANT_CAPACITY: z.coerce.number('must be a number').int().min(1).default(200),
  MODEL_DIR: z.string().optional(),
  EMBEDDING_MODEL: z.string().optional(),
  READER_MODEL: z.string().optional(),
  HF_ENDPOINT: url(/^https?$/, 'https://huggingface.co').default('https://huggingface.co'),
  LLM_BASE_URL: url(/^https?$/, 'http://localhost:11434/v1').optional(),
  LLM_API_KEY: z.string().trim().optional(),
  LLM_MODEL: z.string().trim().default('default'),
  LLM_REASONING_EFFORT: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh']).optional(),
  LLM_TIMEOUT: z.coerce.number('must be a number of seconds').int().min(1).max(50).default(15),
  LLM_DAILY_PER_GUEST: z.coerce.number('must be a number').int().min(0).default(40),
  LLM_DAILY_PER_PROPERTY: z.coerce.number('must be a number').int().min(0).default(400),
  TRANSLATE_URL: url(/^https?$/, 'http://localhost:5000').optional(),
  TRANSLATE_API_KEY: z.string().trim().optional(),
  DEEPL_API_KEY: z.string().trim().optional(),
  DEEPL_BASE_URL: url(/^https?$/, 'https://api-free.deepl.com').optional(),
  TRANSLATE_TIMEOUT: z.coerce
    .number('must be a number of seconds')
    .int()
    .min(1)
    .max(300)
    .default(25),
  TRANSLATE_DAILY_CHARACTERS: z.coerce.number('must be a number').int().min(0).default(1_000_000),
  VIATOR_API_KEY: z.string().trim().optional(),
  VIATOR_BASE_URL: url(/^https?$/, 'https://api.sandbox.viator.com/partner').default(
    'https://api.viator.com/partner',
  ),
  HTTPS_PROXY: proxy,
  HTTP_PROXY: proxy,
  XDG_CACHE_HOME: z.string().default(join(homedir(), '.cache')),
});

type Environment = Record<string, string | undefined>;

/** The process's environment over the `.env` file in the working folder. */
function readEnvironment(): Environment {
  const file = existsSync('.env') ? readFileSync('.env', 'utf8').replace(/^\uFEFF/, '') : '';
  const environment = { ...parseEnv(file), ...process.env };
  // The library that chooses a proxy looks at the process's environment alone.
  for (const [name, value] of Object.entries(environment))
    if (/^(https?|no)_proxy$/i.test(name)) process.env[name] = value;
  return environment;
}

/** The name by which others reach a server bound to `host`: on all interfaces, its LAN address. */
function reachableName(host: string): string {
  if (host === '127.0.0.1') return 'localhost';
  if (host !== '0.0.0.0' && host !== '::') return host.includes(':') ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces())
    .flat()
    .flatMap((info) => (info?.family === 'IPv4' && !info.internal ? [info.address] : []));
  // Home Wi-Fi is nearly always 192.168; other ranges are often a VPN or a container bridge.
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0] ?? 'localhost';
}

/** `true` is one hop: whatever precedes the last proxy's entry in X-Forwarded-For, the client wrote. */
function parseTrust(value: string): number | string {
  if (/^(true|on|false|off)$/.test(value)) return Number(value === 'true' || value === 'on');
  return /^\d+$/.test(value) ? Number(value) : value;
}

/** Most mail servers let an account send only as itself. */
function defaultSender(smtpUrl: string | undefined, hostname: string): string {
  const user = smtpUrl ? percentDecode(new URL(smtpUrl).username) : '';
  return `Porchlight <${EMAIL_SHAPE.test(user) ? user : `porchlight@${hostname}`}>`;
}

export type Config = ReturnType<typeof loadConfig>;

/** The only reader of the environment. An empty value counts as unset. */
export function loadConfig(environment: Environment = readEnvironment()) {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const result = settings.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const problems = result.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
    throw new StartError(problems.join('\n'));
  }

  const env = result.data;
  const { origin, hostname } = new URL(
    env.PUBLIC_URL ?? `http://${reachableName(env.HOST)}:${env.PORT}`,
  );
  const isLocal = isLoopback(hostOf(new URL(origin)));
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: origin,
    isLocal,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM ?? defaultSender(env.SMTP_URL, hostname),
    registration: env.REGISTRATION ?? (isLocal ? 'open' : 'pin'),
    trustProxy: parseTrust(env.TRUST_PROXY),
    rateLimits: env.RATE_LIMITS === 'on',
    backupDir: resolve(env.BACKUP_DIR ?? join(env.DATA_DIR, 'backups')),
    backupsKept: env.BACKUPS_KEPT,
    // At a terminal, a line for each request would bury the links printed at start.
    logLevel: env.LOG_LEVEL ?? (process.stdout.isTTY ? 'warn' : 'info'),
    metricsToken: env.METRICS_TOKEN,
    assistantCapacity: env.ASSISTANT_CAPACITY,
    retentionDays: env.RETENTION_DAYS,
    outboundAllow: env.OUTBOUND_ALLOW,
    modelDir: resolve(env.MODEL_DIR ?? join(env.XDG_CACHE_HOME, 'porchlight', 'models')),
    embeddingModel: env.EMBEDDING_MODEL,
    readerModel: env.READER_MODEL,
    llm: env.LLM_BASE_URL && {
      baseUrl: env.LLM_BASE_URL,
      apiKey: env.LLM_API_KEY,
      model: env.LLM_MODEL,
      reasoningEffort: env.LLM_REASONING_EFFORT,
    },
    llmTimeoutMs: env.LLM_TIMEOUT * 1000,
    llmCaps: { guest: env.LLM_DAILY_PER_GUEST, property: env.LLM_DAILY_PER_PROPERTY },
    deepl: env.DEEPL_API_KEY && { apiKey: env.DEEPL_API_KEY, baseUrl: env.DEEPL_BASE_URL },
    libreTranslate: env.TRANSLATE_URL && {
      baseUrl: env.TRANSLATE_URL,
      apiKey: env.TRANSLATE_API_KEY,
    },
    translateTimeoutMs: env.TRANSLATE_TIMEOUT * 1000,
    translateCap: env.TRANSLATE_DAILY_CHARACTERS,
    viatorApiKey: env.VIATOR_API_KEY,
    viatorUrl: env.VIATOR_BASE_URL.replace(/\/+$/, ''),
    hubUrl: env.HF_ENDPOINT.replace(/\/+$/, ''),
  };
}
