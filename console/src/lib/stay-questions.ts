import { api, read } from './api.ts';

export const { useStayQuestionsQuery } = api.injectEndpoints({
  endpoints: (build) => ({ stayQuestions: read(build, 'GET /api/stays/questions', ['Stays']) }),
});
