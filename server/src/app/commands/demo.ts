import { join } from 'node:path';
import { startDemoSite } from '@porchlight/demo-site';
import type { Phase } from '@porchlight/shared/rules/stay-phase';
import QRCode from 'qrcode';
import { DIST } from '../../adapters/package-root.ts';
import type { Config } from '../config.ts';
import { type Demo, loadDemo } from '../demo/load-demo.ts';
import { BOOKING_CODE } from '../demo/stays.ts';
import { startServer } from './serve.ts';

const PHASES: Record<Phase, string> = {
  before: 'Before arrival',
  arrival: 'On the day',
  staying: 'During the stay',
  departure: 'Leaving',
  after: 'After check-out',
};

/** Serves sample rentals from a data folder of their own, beside the real one. */
export async function demo(config: Config): Promise<void> {
  const apart = {
    dataDir: `${config.dataDir}-demo`,
    databaseUrl: undefined,
    smtpUrl: undefined,
    backupsKept: 0,
    backupDir: `${config.dataDir}-demo/backups`,
  };
  let loaded: (Demo & { siteUrl: string }) | undefined;
  await startServer({ ...config, ...apart }, async (services, app) => {
    const site = await startDemoSite(join(DIST, 'demo-site'), config.host, config.port + 1);
    app.addHook('onClose', async () => site.close());
    const siteUrl = `http://${new URL(config.publicUrl).hostname}:${site.port}`;
    loaded = { ...(await loadDemo(services, siteUrl)), siteUrl };
    site.show({ server: config.publicUrl, ...loaded.codes });
  });
  if (!loaded) return;

  const { guestUrl, arrivalUrl, cleanerUrl, stays, siteUrl, username, password } = loaded;
  console.log(`\nDemo data is in ${apart.dataDir}\n`);
  console.log(await QRCode.toString(guestUrl, { type: 'terminal', small: true }));
  console.log(`Guest link: ${guestUrl}`);
  console.log(`  PIN of the demo stay, for the door code: ${stays.staying?.pin}`);
  console.log("A stay's own link, in each phase:");
  for (const [phase, label] of Object.entries(PHASES))
    console.log(`  ${label}: ${stays[phase]?.url}`);
  console.log(`Arrival link, with the booking code ${BOOKING_CODE}: ${arrivalUrl}`);
  if (cleanerUrl) console.log(`A cleaner's page: ${cleanerUrl}`);
  console.log(`A host's site with the widget: ${siteUrl}`);
  console.log(
    `Host login: ${config.publicUrl}/login\n  Username: ${username}\n  Password: ${password}`,
  );
}
