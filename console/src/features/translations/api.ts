import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useTranslationOverviewQuery,
  useTranslatedTextsQuery,
  useSaveTranslationSettingsMutation,
  useRetryTranslationsMutation,
  useCorrectTranslationMutation,
  useImportTranslationsMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    translationOverview: read(build, 'GET /api/translations', ['Translations']),
    translatedTexts: read(build, 'GET /api/translations/texts', ['Translations']),
    saveTranslationSettings: write(build, 'PUT /api/translations/settings', ['Translations']),
    retryTranslations: repeatable(build, 'POST /api/translations/retry', ['Translations']),
    correctTranslation: write(build, 'PUT /api/translations/texts/:id', ['Translations']),
    importTranslations: write(build, 'POST /api/translations/import', ['Translations']),
  }),
});
