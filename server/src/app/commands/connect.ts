import { openDatabase } from '../../db/open-database.ts';
import type { Db } from '../../db/schema.ts';
import type { Config } from '../config.ts';
import { StartError } from '../start-error.ts';

/** Opens the configured database, or says which setting to look at. */
export function connect(config: Config): Promise<Db> {
  return openDatabase(config).catch((error: NodeJS.ErrnoException) => {
    const place = config.databaseUrl ? 'at DATABASE_URL' : `in ${config.dataDir} (DATA_DIR)`;
    throw new StartError(`Cannot open the database ${place}: ${error.message || error.code}`);
  });
}
