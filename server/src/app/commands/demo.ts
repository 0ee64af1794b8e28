import QRCode from 'qrcode';
import type { Config } from '../config.ts';
import { type Demo, loadDemo } from '../demo/load-demo.ts';
import { serve } from './serve.ts';

/** Serves sample rentals from a data folder of their own, beside the real one. */
export async function demo(config: Config): Promise<void> {
  const apart = { dataDir: `${config.dataDir}-demo`, databaseUrl: undefined, smtpUrl: undefined };
  let loaded: Demo | undefined;
  await serve({ ...config, ...apart }, async (context) => {
    loaded = await loadDemo(context);
  });
  if (!loaded) return;

  const { guestUrl, username, password } = loaded;
  console.log(`\nDemo data is in ${apart.dataDir}\n`);
  console.log(await QRCode.toString(guestUrl, { type: 'terminal', small: true }));
  console.log(`Guest link: ${guestUrl}`);
  console.log(
    `Host login: ${config.publicUrl}/login\n  Username: ${username}\n  Password: ${password}`,
  );
  if (config.isLocal)
    console.log('To scan the code with a phone on this Wi-Fi, start with HOST=0.0.0.0');
}
