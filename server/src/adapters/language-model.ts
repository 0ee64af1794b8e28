import OpenAI from 'openai';
import { fetchConfigured } from './proxy.ts';

export interface Prompt {
  system: string;
  user: string;
  maxTokens: number;
  /** How a proper reply opens. One that does may be passed on as it comes. */
  opening?: RegExp;
}

export interface LanguageModelSettings {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
  reasoningEffort?: OpenAI.ReasoningEffort;
  timeoutMs: number;
}

export class OutOfTime extends Error {}

/** Some models' templates open the block themselves, so that the reply holds only its end. */
const END_OF_REASONING = /^.*(<\/think(ing)?>|\[\/THINK\])\s*/is;
const UNFINISHED_REASONING = /(<think(ing)?>|\[THINK\]).*/is;

const withoutReasoning = (text: string) =>
  text.replace(END_OF_REASONING, '').replace(UNFINISHED_REASONING, '');

/** Any server that streams OpenAI's chat completions: OpenAI itself, Ollama, llama.cpp. */
export class LanguageModel {
  readonly name: string;
  private readonly client: OpenAI;
  /** Ollama silently ignores the newer name and OpenAI's reasoning models refuse the older, so it is learned. */
  private limitField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';
  /** Once a reply has had reasoning in its text, none is passed on before it is whole. */
  private reasonsAloud = false;

  constructor(readonly settings: LanguageModelSettings) {
    this.name = settings.model;
    // No retries: a guest is better served by the built-in reply now than by a phrased one later.
    this.client = new OpenAI({
      baseURL: settings.baseUrl,
      apiKey: settings.apiKey ?? 'none',
      organization: null,
      project: null,
      fetch: fetchConfigured,
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  /** Yields the reply without the model's reasoning, and throws unless the model finished it of its own accord. */
  async *stream(
    prompt: Prompt,
    onUsage: (tokens: number) => void = () => {},
  ): AsyncGenerator<string> {
    let text = '';
    let passed = 0;
    for await (const piece of this.pieces(prompt, onUsage)) {
      text += piece;
      this.reasonsAloud ||= /<\/?think|\[\/?THINK/i.test(text);
      if (this.reasonsAloud || !prompt.opening?.test(text)) continue;
      yield text.slice(passed);
      passed = text.length;
    }
    const reply = withoutReasoning(text);
    if (!reply.startsWith(text.slice(0, passed)))
      throw new Error('The reply began with reasoning.');
    yield reply.slice(passed);
  }

  private async *pieces(prompt: Prompt, onUsage: (tokens: number) => void): AsyncGenerator<string> {
    const signal = AbortSignal.timeout(this.settings.timeoutMs);
    let finish: string | undefined;
    try {
      for await (const { choices, usage } of await this.open(prompt, signal)) {
        if (usage) onUsage(usage.total_tokens);
        // Most servers send reasoning in other fields, which are never read.
        const [choice] = choices ?? [];
        if (typeof choice?.delta?.content === 'string') yield choice.delta.content;
        finish = choice?.finish_reason ?? finish;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (finish === 'stop') return;
    if (signal.aborted) throw new OutOfTime('The model did not finish in time.');
    // Ollama reports a failure in mid-stream by just closing it.
    throw new Error(`The reply ended early (${finish ?? 'cut off'}).`);
  }

  private async open(
    prompt: Prompt,
    signal: AbortSignal,
  ): Promise<AsyncIterable<OpenAI.ChatCompletionChunk>> {
    const field = this.limitField;
    try {
      // No temperature, tools or response format: the servers disagree on each of them.
      return await this.client.chat.completions.create(
        {
          model: this.name,
          stream: true,
          reasoning_effort: this.settings.reasoningEffort,
          stream_options: { include_usage: true },
          [field]: prompt.maxTokens,
          messages: [
            { role: 'system', content: prompt.system },
            { role: 'user', content: prompt.user },
          ],
        },
        { signal },
      );
    } catch (error) {
      const isOldName =
        error instanceof OpenAI.APIError &&
        error.code === 'unsupported_parameter' &&
        field === 'max_tokens';
      if (!isOldName) throw error;
      this.limitField = 'max_completion_tokens';
      return this.open(prompt, signal);
    }
  }
}

/** Throws unless the model answers. */
export async function sayAnything(
  complete: (prompt: Prompt) => AsyncIterable<string>,
): Promise<void> {
  for await (const piece of complete({ system: 'Be brief.', user: 'Say OK.', maxTokens: 1000 })) {
    if (piece.trim()) return;
  }
  throw new Error('The reply is empty.');
}

export async function wholeReply(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}
