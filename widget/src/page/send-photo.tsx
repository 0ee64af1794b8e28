import { failureOf } from '@porchlight/shared/client';
import { randomId } from '@porchlight/shared/random-id';
import { Pictogram } from '../guide/pictogram.tsx';
import { type PhotoUpload, pageOf } from './page-state.ts';
import type { PageView } from './page-view.ts';

/** What the server keeps. A camera's own size would take minutes on one bar of signal. */
const LONGEST_SIDE = 1600;
const TIMEOUT_MS = 120_000;

async function shrink(file: Blob): Promise<Blob> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}

async function send({ chat, t }: PageView, { file: original, key }: PhotoUpload): Promise<void> {
  const page = pageOf(chat);
  const fail = (problem: PhotoUpload['problem']) =>
    page.change({ upload: { file: original, key, problem } });
  page.change({ upload: { file: original, key }, isChatting: true });
  const file = await shrink(original).catch(() => undefined);
  if (!file) return fail('photoUnusable');
  try {
    await chat.client.call('POST /ai/conversation/photos', {
      file,
      query: { threadId: chat.opened?.thread_id ?? '', language: t.language },
      headers: { 'idempotency-key': key },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await chat.refresh();
    page.change({ upload: undefined });
  } catch (error) {
    fail(failureOf(error).error === 'TOO_MANY' ? 'photoTooMany' : 'photoFailed');
  }
}

export function SendPhoto(view: PageView) {
  const { home, upload } = pageOf(view.chat);
  if (!home?.maySendPhotos) return null;
  return (
    <label class="send-photo">
      <Pictogram name="photo" />
      {view.t('sendPhoto')}
      <input
        type="file"
        class="unseen"
        accept="image/*"
        disabled={upload && !upload.problem}
        onChange={({ currentTarget: { files } }) =>
          files?.[0] && send(view, { file: files[0], key: randomId() })
        }
      />
    </label>
  );
}

export function UploadStatus(view: PageView) {
  const { chat, t, outer } = view;
  const page = pageOf(chat);
  const { upload } = page;
  if (!upload) return null;
  if (!upload.problem)
    return (
      <p class="upload note" role="status">
        {t('photoSending')}
      </p>
    );
  return (
    <div class="upload">
      <p role="alert">{t(upload.problem)}</p>
      {upload.problem === 'photoFailed' && (
        <button type="button" class="chip" onClick={() => send(view, upload)}>
          {outer.t('retry')}
        </button>
      )}
      <button type="button" class="chip quiet" onClick={() => page.change({ upload: undefined })}>
        {outer.t('close')}
      </button>
    </div>
  );
}
