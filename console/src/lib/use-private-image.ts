import { useEffect, useState } from 'react';
import { client } from './api.ts';

type Route = 'GET /ai/photos/:id' | 'GET /ai/conversation/photos/:id' | 'GET /api/tasks/:id/photo';

/** An address for an image that is fetched with the token, which an image's own could not carry. */
export function usePrivateImage(route: Route, id: string, propertyId?: string): string | undefined {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const call = { params: { id }, query: { propertyId } };
    const loading = client
      .send(route, call)
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch(() => undefined);
    loading.then(setSource);
    return () => void loading.then((url) => url && URL.revokeObjectURL(url));
  }, [route, id, propertyId]);
  return source;
}
