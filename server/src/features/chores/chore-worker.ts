import type { BackupKind } from '../../db/backup.ts';
import type { Place } from '../../db/open-database.ts';
import { type ImportNote, UnreadableFile } from '../imports/formats/problem.ts';

// Each chore loads its own code, so that a thread starts quickly.

interface Upload {
  file: Uint8Array;
  name: string;
}

/** An error's class does not survive the way between threads. */
export type Read<T> = { read: T } | { refusal: ImportNote };

async function attempt<T>(
  reader: (file: Buffer, name: string) => Promise<T>,
  { file, name }: Upload,
): Promise<Read<T>> {
  try {
    return { read: await reader(Buffer.from(file), name) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { refusal: error.note };
    throw error;
  }
}

export async function readFaqs(upload: Upload) {
  return attempt((await import('../imports/formats/read-faq-file.ts')).readFaqFile, upload);
}

export async function readProperties(upload: Upload) {
  return attempt(
    (await import('../imports/formats/read-property-sheet.ts')).readPropertySheet,
    upload,
  );
}

export async function backUp({
  place,
  folder,
  kind,
  keep,
}: {
  place: Place;
  folder: string;
  kind: BackupKind;
  keep: number;
}) {
  const { rotateBackups } = await import('../../db/backup.ts');
  return rotateBackups(place, folder, kind, keep).catch((error: Error) => {
    // SQLite's errors would arrive without their message.
    throw new Error(error.message);
  });
}
