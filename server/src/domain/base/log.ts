export type Log = Record<'warn' | 'error', (details: object, message: string) => void>;
