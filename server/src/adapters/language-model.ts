import OpenAI from 'openai';

export interface Prompt {
  system: string;
  user: string;
  maxTokens: number;
}

export interface LanguageModelSettings {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
  timeoutMs: number;
}

/** Any server that streams OpenAI's chat completions: OpenAI itself, Ollama, llama.cpp. */
export class LanguageModel {
  readonly name: string;
  private readonly client: OpenAI;
  /** Ollama silently ignores the newer name and OpenAI's reasoning models refuse the older, so it is learned. */
  private limitField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';

  constructor(readonly settings: LanguageModelSettings) {
    this.name = settings.model;
    // No retries: a guest is better served by the built-in reply now than by a phrased one later.
    this.client = new OpenAI({
      baseURL: settings.baseUrl,
      apiKey: settings.apiKey ?? 'none',
      organization: null,
      project: null,
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  /** Yields the reply as it comes, and throws unless the model finished it of its own accord. */
  async *stream(
    prompt: Prompt,
    onUsage: (tokens: number) => void = () => {},
  ): AsyncGenerator<string> {
    const signal = AbortSignal.timeout(this.settings.timeoutMs);
    let finish: string | undefined;
    try {
      for await (const { choices, usage } of await this.open(prompt, signal)) {
        if (usage) onUsage(usage.total_tokens);
        // Reasoning arrives in other fields, and is never read.
        const [choice] = choices ?? [];
        if (typeof choice?.delta?.content === 'string') yield choice.delta.content;
        finish = choice?.finish_reason ?? finish;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (finish === 'stop') return;
    // Ollama reports a failure in mid-stream by just closing it.
    throw new Error(
      signal.aborted
        ? 'The model did not finish in time.'
        : `The reply ended early (${finish ?? 'cut off'}).`,
    );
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
