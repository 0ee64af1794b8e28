import { admin } from './commands/admin.ts';
import { backup, move, restore } from './commands/backups.ts';
import { connect } from './commands/connect.ts';
import { demo } from './commands/demo.ts';
import { evaluate } from './commands/evaluate.ts';
import { serve } from './commands/serve.ts';
import { type Config, loadConfig } from './config.ts';
import { StartError } from './start-error.ts';

const USAGE = `Usage: porchlight <command>

  serve                       Serve the console, the widget and the API (the default)
  demo                        Serve two sample rentals from a data folder of their own
  admin create NAME EMAIL     Create an admin, and print the password
  admin reset-password NAME   Give any account a new password, and print it
  backup [FILE]               Write a verified backup, also while serving
  restore FILE                Verify a backup, and replace the data with it
  move POSTGRES_URL           Copy the SQLite database into an empty PostgreSQL one
  migrate                     Bring the database up to date, and exit
  eval FILE… [--misses]       Score the assistant on labelled questions

Settings come from the environment or from .env: see docs/self-hosting.md`;

const COMMANDS = new Map<string, (config: Config, args: string[]) => Promise<void>>([
  ['serve', (config) => serve(config)],
  ['demo', demo],
  ['admin', admin],
  ['eval', evaluate],
  ['backup', backup],
  ['restore', restore],
  ['move', move],
  [
    'migrate',
    async (config) => {
      await (await connect(config)).destroy();
      console.log('The database is up to date.');
    },
  ],
]);

async function run([name = 'serve', ...args]: string[]): Promise<void> {
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
    return console.log(USAGE);
  }
  const command = COMMANDS.get(name);
  if (!command) throw new StartError(`Unknown command "${name}".\n\n${USAGE}`);
  await command(loadConfig(), args);
}

await run(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isUsersToFix = error instanceof StartError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(isUsersToFix ? error.message : error);
  process.exit(1);
});
