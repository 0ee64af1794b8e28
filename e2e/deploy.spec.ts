import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parse } from 'yaml';
import { ROOT } from '../scripts/layout.ts';

// What can be told of the install and deployment files without npm, systemd or Docker running.

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

test('every install script is decided on, and npm 10 is not told of the CUDA download', () => {
  const { allowScripts } = JSON.parse(read('package.json'));
  const locked: Record<string, { hasInstallScript?: boolean }> = JSON.parse(
    read('package-lock.json'),
  ).packages;
  const scripted = Object.keys(locked)
    .filter((path) => locked[path]?.hasInstallScript)
    .map((path) => path.split('node_modules/').at(-1));
  expect(Object.keys(allowScripts)).toEqual(expect.arrayContaining(scripted));
  expect(allowScripts).toMatchObject({ 'better-sqlite3': true, 'onnxruntime-node': false });
  // npm 10 knows no allowScripts, but runs only the scripts that the lock file marks.
  expect(scripted, 'Delete its hasInstallScript from package-lock.json').not.toContain(
    'onnxruntime-node',
  );
});

test('the unit hides no folder that a setting may name, and takes a PATH', () => {
  const unit = read('deploy/porchlight.service');
  expect(unit).not.toMatch(
    /^(ProtectSystem|ProtectHome|PrivateTmp|DynamicUser|ReadOnlyPaths|InaccessiblePaths)=/m,
  );
  expect(unit).toMatch(/^User=porchlight$/m);
  expect(unit).toMatch(/^UMask=0077$/m);
  expect(unit).toMatch(/^NoNewPrivileges=yes$/m);
  const pathFile = unit.match(/^EnvironmentFile=-(.+)$/m)?.[1];
  expect(read('docs/installing.md')).toContain(`sudo tee ${pathFile}\n`);
});

test('Caddy finds the app whatever .env says, and the outbound proxy reaches both', () => {
  const { app, proxy } = parse(read('deploy/compose.yaml'), { merge: true }).services;
  const passedOn = { HTTP_PROXY: null, HTTPS_PROXY: null, NO_PROXY: null };
  expect(app.environment).toMatchObject({
    HOST: '0.0.0.0',
    ...passedOn,
    NO_PROXY: expect.stringMatching(/^translate,\$\{NO_PROXY/),
  });
  expect(app.build.args).toEqual(passedOn);
  expect(read('deploy/Caddyfile')).toContain(`reverse_proxy app:${app.environment.PORT}\n`);
  expect(proxy.environment.HTTPS_PROXY).toContain('{HTTPS_PROXY');
  expect(proxy.environment.NO_PROXY).toMatch(/^app,/);
});

test("the image's health check follows HOST and PORT, and goes past a proxy", async () => {
  expect(read('Dockerfile')).toContain('HEALTHCHECK CMD ["node", "/app/deploy/healthcheck.js"]');
  expect(read('Dockerfile')).toContain('/source/deploy/healthcheck.js deploy/');

  let status = 200;
  // A request meant for a proxy has the whole address as its path, and so gets the 404.
  const server = createServer(({ url }, reply) =>
    reply.writeHead(url === '/api/ready' ? status : 404).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const PORT = String((server.address() as AddressInfo).port);
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  async function isHealthy(env: NodeJS.ProcessEnv): Promise<boolean> {
    const check = spawn(process.execPath, [join(ROOT, 'deploy/healthcheck.js')], { cwd, env });
    return (await once(check, 'exit'))[0] === 0;
  }

  try {
    for (const HOST of ['0.0.0.0', '127.0.0.1', ''])
      expect(await isHealthy({ HOST, PORT }), HOST).toBe(true);
    expect(await isHealthy({ HOST: '127.0.0.2', PORT })).toBe(false);
    const HTTP_PROXY = `http://127.0.0.1:${PORT}`;
    expect(await isHealthy({ PORT, HTTP_PROXY, NODE_USE_ENV_PROXY: '1' })).toBe(true);
    writeFileSync(join(cwd, '.env'), `PORT=${PORT}\n`);
    expect(await isHealthy({})).toBe(true);
    status = 503;
    expect(await isHealthy({ PORT })).toBe(false);
  } finally {
    server.close();
  }
});
