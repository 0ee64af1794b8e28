import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useDraftTranslationMutation,
  useUploadFaqPhotoMutation,
  useFaqHistoryQuery,
  useRestoreFaqMutation,
  useGapsQuery,
  usePreviewFaqsMutation,
  useSharedFaqsQuery,
  useImportSharedFaqsMutation,
  useAddSharedFaqMutation,
  useEditSharedFaqMutation,
  useDeleteSharedFaqMutation,
  useFollowSharedFaqMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    draftTranslation: repeatable(build, 'POST /api/assistant/translate'),
    uploadFaqPhoto: write(build, 'POST /api/faq/photos'),
    faqHistory: read(build, 'GET /api/faq/history'),
    restoreFaq: write(build, 'POST /api/faq/restore', ['Secrets', 'SharedFaqs', 'Properties']),
    gaps: read(build, 'GET /api/faq/:propertyId/gaps', ['Properties']),
    previewFaqs: repeatable(build, 'POST /api/faq/import/preview'),
    sharedFaqs: read(build, 'GET /api/shared-faqs', ['SharedFaqs']),
    importSharedFaqs: write(build, 'POST /api/shared-faqs/import', ['SharedFaqs', 'Properties']),
    addSharedFaq: write(build, 'POST /api/shared-faqs', ['SharedFaqs', 'Properties']),
    editSharedFaq: write(build, 'PUT /api/shared-faqs/:id', ['SharedFaqs', 'Properties']),
    deleteSharedFaq: write(build, 'DELETE /api/shared-faqs/:id', ['SharedFaqs', 'Properties']),
    followSharedFaq: write(build, 'POST /api/shared-faqs/:id/follow'),
  }),
});
