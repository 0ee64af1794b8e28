import sharp from 'sharp';

export const blankImage = (width = 40, height = 30) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

export async function photoForm(bytes) {
  const form = new FormData();
  form.set(
    'file',
    new Blob([bytes ?? (await blankImage().png().toBuffer())], { type: 'image/jpeg' }),
    'photo.jpg',
  );
  return form;
}
