import { rotateBackups } from '../../db/backup.ts';
import type { DatabaseLocation } from '../../db/open-database.ts';

export function backUp({
  of,
  folder,
  kept,
}: {
  of: DatabaseLocation;
  folder: string;
  kept: number;
}) {
  return rotateBackups(of, folder, 'daily', kept).catch((error: Error) => {
    // SQLite's errors would arrive without their message.
    throw new Error(error.message);
  });
}
