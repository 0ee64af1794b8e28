import { type Config, loadConfig } from './config.ts';
import { StartError } from './start-error.ts';

const USAGE = `Usage: porchlight <command>

  serve                       Serve the console, the widget and the API (the default)
  demo                        Serve sample rentals from a data folder of their own
  admin create NAME EMAIL     Create an admin, and print the password
  admin reset-password NAME   Give any account a new password, and print it
  admin reset-two-step NAME   Turn an account's two-step login off
  doctor [--mail ADDRESS]     Try the installation, and say what to change
  backup [FILE]               Write a verified backup, also while serving
  restore FILE                Verify a backup, and replace the data with it
    --ignore-checksum         Take a damaged one, as a last resort
  move POSTGRES_URL           Copy the SQLite database into an empty PostgreSQL one
  migrate                     Bring the database up to date, and exit
  eval FILE… [--misses]       Score the assistant on labelled questions

Settings come from the environment or from .env: see docs/self-hosting.md`;

type Command = (config: Config, args: string[]) => Promise<void>;

/** Each loads only its own code: a backup has no need of the assistant. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./commands/serve.ts')).serve],
  ['demo', async () => (await import('./commands/demo.ts')).demo],
  ['admin', async () => (await import('./commands/admin.ts')).admin],
  ['doctor', async () => (await import('./commands/doctor.ts')).doctor],
  ['backup', async () => (await import('./commands/backups.ts')).backup],
  ['restore', async () => (await import('./commands/backups.ts')).restore],
  ['move', async () => (await import('./commands/backups.ts')).move],
  ['migrate', async () => (await import('./commands/connect.ts')).migrateOnly],
  ['eval', async () => (await import('./commands/evaluate.ts')).evaluate],
]);

async function run([name = 'serve', ...args]: string[]): Promise<void> {
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
    return console.log(USAGE);
  }
  const load = COMMANDS.get(name);
  if (!load) throw new StartError(`Unknown command "${name}".\n\n${USAGE}`);
  const config = loadConfig();
  // The doctor reports this among its other findings, and scoring needs no database.
  if (name !== 'doctor' && name !== 'eval') (await import('./preflight.ts')).checkSqlite();
  await (await load())(config, args);
}

await run(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isUsersToFix = error instanceof StartError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(isUsersToFix ? error.message : error);
  process.exit(1);
});
