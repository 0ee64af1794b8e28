import type { ChatModule } from './bridge.ts';

/** The chat's hashed file name, filled in by the build. */
declare const CHAT_FILE: string;

export const script = document.currentScript as HTMLScriptElement;
export const baseUrl = new URL(script.src).origin;

const warned = new Set<string>();

export function warn(line: string): void {
  if (!warned.has(line)) console.warn(`Porchlight: ${line}`);
  warned.add(line);
}

export const UNREACHABLE = `The server at ${baseUrl} cannot be reached.`;

const importFile = (file: string): Promise<ChatModule> =>
  import(/* @vite-ignore */ `${baseUrl}/widget/${file}`);

let retried: ChatModule | undefined;

/** The chat as the server has it now. Browsers remember a failed import, hence the new address, once. */
export async function importCurrentChat(): Promise<ChatModule> {
  const { chat }: { chat: string } = await (await fetch(`${baseUrl}/widget/manifest.json`)).json();
  return importFile(chat).catch(async () => {
    retried ??= await importFile(`${chat}?${Date.now()}`);
    return retried;
  });
}

export const importChat = (): Promise<ChatModule> => importFile(CHAT_FILE);
