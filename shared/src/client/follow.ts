/** A page's first moments belong to what it shows. */
const FIRST_PAUSE_MS = 2000;
const POLL_MS = 4000;
/** The server says something at once, and then every 15 seconds. */
const IDLE_TIMEOUT_MS = { first: 5000, later: 35_000 };

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

type Connect = (signal: AbortSignal) => Promise<Response>;

interface Page {
  hidden: boolean;
  addEventListener(name: 'visibilitychange', listener: () => void): void;
  removeEventListener(name: 'visibilitychange', listener: () => void): void;
}

async function listen(connect: Connect, onChange: () => void, stop: AbortSignal): Promise<void> {
  await pause(FIRST_PAUSE_MS);
  while (!stop.aborted) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    stop.addEventListener('abort', abort);
    let watchdog = setTimeout(abort, IDLE_TIMEOUT_MS.first);
    let hasReceived = false;
    try {
      const reader = (await connect(attempt.signal)).body?.getReader();
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(abort, IDLE_TIMEOUT_MS.later);
        hasReceived = true;
        // A heartbeat is a bare colon.
        if (/[^:\s]/.test(new TextDecoder().decode(chunk.value))) onChange();
      }
    } catch {
      // Whatever is wrong, the caller's own read will meet it and report it.
    }
    clearTimeout(watchdog);
    stop.removeEventListener('abort', abort);
    if (!hasReceived && !stop.aborted) onChange();
    await pause(hasReceived ? FIRST_PAUSE_MS * Math.random() : POLL_MS);
  }
}

/**
 * Calls `onChange` at each event of a signal stream. Where the stream is refused, dropped or held
 * back by a proxy, it is called every few seconds instead. A hidden page holds no connection, since
 * browsers allow only six. Returns the function that stops it.
 */
export function follow(page: Page, connect: Connect, onChange: () => void): () => void {
  let listening: AbortController | undefined;
  function restart(): void {
    listening?.abort();
    listening = new AbortController();
    if (!page.hidden) listen(connect, onChange, listening.signal);
  }
  restart();
  page.addEventListener('visibilitychange', restart);
  return () => {
    page.removeEventListener('visibilitychange', restart);
    listening?.abort();
  };
}
