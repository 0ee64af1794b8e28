import type { Language } from '@porchlight/shared/i18n/languages';
import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import { retryAfterMs } from '../delivery-error.ts';
import { fetchConfigured } from '../proxy.ts';
import { type Found, type Pricing, type Product, replies } from './shapes.ts';

export class ViatorError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly retryAfterSeconds = 30,
  ) {
    super(message);
  }
}

export interface Search {
  destinationId: string;
  currency: string;
  language: Language;
  keywords?: string;
  minPrice?: number;
  maxPrice?: number;
  /** How many results to pass over. */
  skip: number;
  count: number;
}

interface Request<Reply> {
  /** Rate limits apply to each endpoint on its own. */
  endpoint: string;
  id?: string;
  body?: object;
  language: Language;
  reply: z.ZodType<Reply>;
  keepMs?: number;
}

const CURRENCIES = new Set(
  'AED ARS AUD BRL CAD CHF CLP CNY COP DKK EUR FJD GBP HKD IDR ILS INR ISK JPY KRW MXN MYR NOK NZD PEN PHP PLN RUB SEK SGD THB TRY TWD USD VND ZAR'.split(
    ' ',
  ),
);
const LOWEST_PRICE = 0.01;
const HOUR = 3_600_000;
const WEEK = 168 * HOUR;
/** Well inside the widget's ten seconds, so that the host's own tours still arrive in time. */
const TIMEOUT_MS = 4000;
const DESTINATIONS_TIMEOUT_MS = 20_000;

/** A client for the affiliate calls of Viator's Partner API v2. The key never leaves the server. */
export class Viator {
  private readonly answers = new LRUCache<string, Promise<unknown>>({ max: 500, ttl: HOUR });
  /** A product's details hold no price, so the one from the search is kept. */
  private readonly prices = new LRUCache<string, Pricing>({ max: 5000, ttl: HOUR });
  private readonly pausedUntil = new Map<string, number>();

  constructor(
    private readonly baseUrl: string,
    private readonly apiKey: string,
  ) {}

  async destinations(): Promise<{ id: string; name: string; currency: string }[]> {
    const { destinations } = await this.ask({
      endpoint: '/destinations',
      language: 'en',
      reply: replies.destinations,
      keepMs: WEEK,
    });
    const names = new Map(destinations.map(({ destinationId, name }) => [destinationId, name]));
    return destinations.map(
      ({ destinationId, name, parentDestinationId = 0, defaultCurrencyCode = '' }) => ({
        id: String(destinationId),
        name: [name, names.get(parentDestinationId)].filter(Boolean).join(', '),
        currency: CURRENCIES.has(defaultCurrencyCode) ? defaultCurrencyCode : 'USD',
      }),
    );
  }

  async search({ destinationId: destination, skip, count, ...search }: Search): Promise<Found> {
    const { currency, language, keywords, minPrice, maxPrice } = search;
    // Viator refuses such a range, and has nothing in it.
    if (maxPrice !== undefined && maxPrice < Math.max(minPrice ?? 0, LOWEST_PRICE))
      return { products: [], total: 0 };
    const pagination = { start: skip + 1, count };
    const hasPrice = minPrice !== undefined || maxPrice !== undefined;
    // The two searches name nearly everything differently, and only one takes keywords.
    const found = await this.ask(
      keywords
        ? {
            endpoint: '/search/freetext',
            language,
            reply: replies.freeTextSearch,
            body: {
              searchTerm: keywords,
              currency,
              productFiltering: {
                destination,
                price: hasPrice ? { from: minPrice, to: maxPrice } : undefined,
              },
              searchTypes: [{ searchType: 'PRODUCTS', pagination }],
            },
          }
        : {
            endpoint: '/products/search',
            language,
            reply: replies.productSearch,
            body: {
              filtering: { destination, lowestPrice: minPrice, highestPrice: maxPrice },
              pagination,
              currency,
            },
          },
    );
    for (const { productCode, pricing } of found.products) this.prices.set(productCode, pricing);
    return found;
  }

  /** Null for a product that is unknown or no longer sold. */
  async product(id: string, language: Language): Promise<Product | null> {
    if (!/^[\w-]+$/.test(id)) return null;
    const product = await this.ask({
      endpoint: '/products',
      id,
      language,
      reply: replies.product,
    }).catch((error: ViatorError) => {
      if (error.status !== 404 && error.status !== 400) throw error;
    });
    if (product?.status !== 'ACTIVE') return null;
    const schedule = { endpoint: '/availability/schedules', id, language, reply: replies.schedule };
    return {
      ...product,
      pricing: this.prices.get(id) ?? (await this.ask(schedule).catch(() => undefined)),
    };
  }

  private ask<Reply>(request: Request<Reply>): Promise<Reply> {
    const { endpoint, id, language, body, keepMs = HOUR } = request;
    const key = JSON.stringify([endpoint, id, language, body]);
    const known = this.answers.get(key);
    if (known) return known as Promise<Reply>;
    const answer = this.fetch(request);
    this.answers.set(key, answer, { ttl: keepMs });
    answer.catch(() => this.answers.delete(key));
    return answer;
  }

  private async fetch<Reply>(request: Request<Reply>): Promise<Reply> {
    const { endpoint, id, body, language, reply } = request;
    const wait = Math.ceil(((this.pausedUntil.get(endpoint) ?? 0) - Date.now()) / 1000);
    if (wait > 0) throw new ViatorError('Viator asked us to wait.', 429, wait);
    try {
      const response = await fetchConfigured(this.baseUrl + endpoint + (id ? `/${id}` : ''), {
        method: body ? 'POST' : 'GET',
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(
          endpoint === '/destinations' ? DESTINATIONS_TIMEOUT_MS : TIMEOUT_MS,
        ),
        headers: {
          'exp-api-key': this.apiKey,
          accept: 'application/json;version=2.0',
          // Viator has no Polish, and refuses a language that it lacks.
          'accept-language': language === 'pl' ? 'en' : language,
          ...(body && { 'content-type': 'application/json' }),
        },
      });
      if (response.ok) return reply.parse(await response.json());

      await response.body?.cancel();
      const { status, headers } = response;
      const seconds = Math.ceil(retryAfterMs(headers.get('retry-after')) / 1000) || 30;
      if (status === 429 || status === 503)
        this.pausedUntil.set(endpoint, Date.now() + seconds * 1000);
      throw new ViatorError(
        status === 401 ? 'Viator refused VIATOR_API_KEY.' : `Viator answered ${status}.`,
        status,
        seconds,
      );
    } catch (error) {
      throw error instanceof ViatorError
        ? error
        : new ViatorError('Viator gave no usable answer in time.');
    }
  }
}
