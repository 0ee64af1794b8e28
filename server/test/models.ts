/** The folders that `npm test` downloaded, or undefined where the hub could not be reached. */
export const models = process.env.TEST_MODELS ? JSON.parse(process.env.TEST_MODELS) : undefined;
