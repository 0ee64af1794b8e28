import type { Look, Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button, IconButton } from '../../components/button.tsx';
import { Field } from '../../components/field.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { Panel } from '../../components/panel.tsx';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import {
  useRemoveLogoMutation,
  useRemovePhotoMutation,
  useSetColorMutation,
  useSetLogoMutation,
  useSetPhotoMutation,
} from './guest-page-api.ts';

const OUR_COLOR = '#f5a524';

type Writing = PromiseLike<{ error?: unknown }>;

const save = (writing: Writing) => report(writing, 'common.saved', 'errors.SERVER_ERROR');

interface PictureProps {
  kind: 'photo' | 'logo';
  url: string | null;
  upload: (file: File) => Writing;
  remove: () => Writing;
}

function Picture({ kind, url, upload, remove }: PictureProps) {
  const { t } = useTranslation();
  const [isBusy, setBusy] = useState(false);

  async function choose([file]: File[]): Promise<void> {
    const max = LIMITS.photoMegabytes;
    if (!file) return;
    if (file.size > max * 1024 * 1024) return void toast.error(t('tour.photoTooLarge', { max }));
    setBusy(true);
    await save(upload(file));
    setBusy(false);
  }

  const shape =
    kind === 'photo'
      ? 'h-40 w-full object-cover'
      : 'h-14 max-w-40 border border-line bg-white object-contain p-1.5';
  return (
    <div className="flex flex-wrap items-center gap-2">
      {url && <img src={url} alt={t(`look.${kind}`)} className={`rounded-xl ${shape}`} />}
      <FileButton
        accept="image/jpeg,image/png,image/webp"
        icon={ImagePlus}
        busy={isBusy}
        onFiles={choose}
      >
        {t(url ? `look.${kind}.replace` : `look.${kind}.add`)}
      </FileButton>
      {url && (
        <IconButton icon={Trash2} label={t(`look.${kind}.remove`)} onClick={() => save(remove())} />
      )}
    </div>
  );
}

function Brand({ look }: { look: Look }) {
  const { t } = useTranslation();
  const [setLogo] = useSetLogoMutation();
  const [removeLogo] = useRemoveLogoMutation();
  const [setColor] = useSetColorMutation();
  const saveColor = (color: string | null) => save(setColor({ body: { color } }));

  /** React's `onChange` follows every move in the picker. The browser's own event comes once it is closed. */
  function saveOnChoice(input: HTMLInputElement | null): void {
    if (input) input.onchange = () => saveColor(input.value);
  }

  return (
    <>
      <Picture
        kind="logo"
        url={look.logoUrl}
        upload={(file) => setLogo({ file })}
        remove={() => removeLogo({})}
      />
      <div className="flex flex-wrap items-end gap-2">
        <Field
          key={look.color}
          ref={saveOnChoice}
          type="color"
          label={t('look.color')}
          className="control h-11 w-20 p-1"
          defaultValue={look.color ?? OUR_COLOR}
        />
        {look.color && (
          <Button variant="quiet" onClick={() => saveColor(null)}>
            {t('look.color.reset')}
          </Button>
        )}
      </div>
    </>
  );
}

export function LookPanel({ property, look }: { property: Property; look: Look }) {
  const { t } = useTranslation();
  const [setPhoto] = useSetPhotoMutation();
  const [removePhoto] = useRemovePhotoMutation();
  const params = { propertyId: property._id };
  const isOwner = usePropertiesQuery().data?.owned.some(({ _id }) => _id === property._id);
  return (
    <Panel title={t('look.title')}>
      <p className="text-sm text-soft">{t('look.photo.hint')}</p>
      <Picture
        kind="photo"
        url={look.photoUrl}
        upload={(file) => setPhoto({ params, file })}
        remove={() => removePhoto({ params })}
      />
      <p className="border-t border-line pt-3 text-sm text-soft">
        {t(isOwner ? 'look.brand.hint' : 'look.brand.owners')}
      </p>
      {isOwner && <Brand look={look} />}
    </Panel>
  );
}
