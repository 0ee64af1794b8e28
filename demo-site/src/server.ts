import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { awkwardPages } from './awkward-pages.ts';
import { listing } from './listing.ts';
import { type Embeds, type Page, render } from './page.ts';
import { playground } from './playground.ts';

const TYPES: Record<string, string> = {
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
};

function sitePages(embeds: Embeds): Map<string, Page> {
  const awkward = Object.entries(awkwardPages(embeds)).map(([name, page]): [string, Page] => [
    `/awkward/${name}`,
    { ...page, body: `<h1>${page.title}</h1>${page.body}` },
  ]);
  const links = awkward
    .map(([path, { title }]) => `<li><a href="${path}">${title}</a></li>`)
    .join('');
  const index = {
    title: 'Awkward pages',
    body: `<h1>Awkward pages</h1><p class="lead">Each does something that trips chat widgets up.</p><ul class="amenities">${links}</ul>`,
  };
  return new Map([
    ['/', listing(embeds)],
    ['/playground', playground(embeds)],
    ['/awkward', index],
    ...awkward,
  ]);
}

/** Serves a host's site on an origin of its own: at `port`, or at any free one if that is taken. */
export async function startDemoSite(folder: string, host: string, port: number) {
  let pages = new Map<string, Page>();

  async function respond(path: string, response: ServerResponse): Promise<ServerResponse> {
    const page = pages.get(path);
    if (page) {
      if (page.policy) response.setHeader('content-security-policy', page.policy);
      return response.setHeader('content-type', 'text/html; charset=utf-8').end(render(page));
    }
    const type = TYPES[path.match(/^\/[\w-]+\.(css|js|svg)$/)?.[1] ?? ''];
    const file = type && (await readFile(join(folder, path)).catch(() => null));
    return type && file
      ? response.setHeader('content-type', type).end(file)
      : response.writeHead(404).end();
  }

  const server = createServer(({ url = '' }, response) =>
    respond(url.split('?')[0] ?? '', response),
  );
  const listen = (at: number) => once(server.listen(at, host), 'listening');
  await listen(port % 65_536).catch(() => listen(0));
  return {
    port: (server.address() as AddressInfo).port,
    /** The codes can only be made once the site's origin is known, so they come second. */
    show(embeds: Embeds): void {
      pages = sitePages(embeds);
    },
    close: () => server.close().closeAllConnections(),
  };
}
