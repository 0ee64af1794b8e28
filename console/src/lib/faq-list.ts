import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { api, client, inTime, sendOnce, toQueryResult } from './api.ts';

export interface FaqList {
  faqs: Faq[];
  /** The ETag. A save sends it back, and is refused if the list has changed since. */
  version: string;
}

async function asList(response: Response): Promise<FaqList> {
  return { faqs: await response.json(), version: response.headers.get('etag') ?? '*' };
}

const reads = api.injectEndpoints({
  endpoints: (build) => ({
    faqs: build.query<FaqList, string>({
      queryFn: (propertyId) =>
        toQueryResult<FaqList>(
          client.send('GET /api/faq/:propertyId', inTime({ params: { propertyId } })).then(asList),
        ),
      providesTags: ['Secrets'],
    }),
  }),
});

export const { useFaqsQuery, useSaveFaqsMutation } = reads.injectEndpoints({
  endpoints: (build) => ({
    saveFaqs: build.mutation<
      FaqList,
      { propertyId: string; questions: FaqInput[]; version: string }
    >({
      async queryFn({ version, ...body }, { dispatch }) {
        const result = await sendOnce(
          'POST /api/faq',
          { body, headers: { 'if-match': version } },
          asList,
        );
        if ('data' in result)
          dispatch(reads.util.updateQueryData('faqs', body.propertyId, () => result.data));
        return result;
      },
      invalidatesTags: ['Properties'],
    }),
  }),
});
