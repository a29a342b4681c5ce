// A worker in a frame. The frame's policy denies it the network, and its lack of an origin denies it storage and the page.
import { NoVerdict } from '../runner.js';
import { inBoth } from '../words.js';
import type { Opening, Reply, RuntimeFiles } from './protocol.js';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// The worker is a classic one, since Chromium starts no module worker from a blob here. The frame answers heartbeats.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, opening }, ports: [port, heartbeat] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.postMessage(opening, [port]);
  heartbeat.onmessage = ({ data }) => (data === 'end' ? worker.terminate() : heartbeat.postMessage(0));
};
</script>`;

/** A host page's own policy can forbid the frame's script, and nothing reports that. */
const START_SECONDS = 20;
/** A heartbeat is awaited in many short waits, so that a pause of the whole machine uses up only one of them. */
const HEARTBEAT_WAITS = 20;
const WAIT_SECONDS = 0.5;

export interface Sandbox<Message, Result> {
  readonly closed: boolean;
  /**
   * Send one request at a time. A time-out closes the sandbox. So does an abort, which rejects with the signal's reason,
   * and a failure in the worker or the frame's death, which reject with a NoVerdict.
   */
  ask(request: Message, seconds: number, signal: AbortSignal): Promise<Result | 'time-out'>;
  close(): void;
}

export const sandboxFailure = (reason: string): NoVerdict =>
  new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.sandboxFailed(reason)),
  );

/** A device that is short of memory may end a frame of any size, so this says nothing certain about the program. */
const frameDied = (): NoVerdict =>
  new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.frameEnded),
  );

/** The target's next event, or nothing if the time passes first. */
function next<Kind extends Event>(target: EventTarget, type: string, seconds: number, signals: AbortSignal[]) {
  const waiting = new AbortController();
  return new Promise<Kind | undefined>((resolve, reject) => {
    const options = { signal: waiting.signal };
    const timer = setTimeout(resolve, Math.min(seconds * 1000, 2 ** 31 - 1));
    waiting.signal.onabort = () => clearTimeout(timer);
    target.addEventListener(type, (event) => resolve(event as Kind), options);
    for (const signal of signals) {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason), options);
    }
  }).finally(() => waiting.abort());
}

/** Starts a script that calls `serveRequests`, with its runtime's files. */
export async function openSandbox<Message, Result>(
  script: string,
  files: RuntimeFiles,
  signal: AbortSignal,
): Promise<Sandbox<Message, Result>> {
  const [channel, heartbeat, life] = [new MessageChannel(), new MessageChannel(), new AbortController()];
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: FRAME, hidden: true });
  frame.setAttribute('sandbox', 'allow-scripts');
  const close = () => {
    life.abort(sandboxFailure('closed'));
    heartbeat.port1.postMessage('end');
    for (const { port1 } of [channel, heartbeat]) port1.close();
    frame.remove();
  };
  const receive = (port: MessagePort, seconds: number, until: AbortSignal) => {
    port.start();
    return next<MessageEvent<Reply<Result>>>(port, 'message', seconds, [until, life.signal]);
  };

  try {
    // In the head, the frame disturbs none of the host page's selectors or layout.
    document.head.append(frame);
    await next(frame, 'load', START_SECONDS, [signal]);
    const opening: Opening = { files };
    frame.contentWindow?.postMessage({ script, opening }, '*', [channel.port2, heartbeat.port2]);
    if (!(await receive(channel.port1, START_SECONDS, signal))) throw sandboxFailure('the sandbox did not start');
  } catch (error) {
    close();
    throw error;
  }

  return {
    get closed() {
      return life.signal.aborted;
    },
    close,
    async ask(request, seconds, until) {
      try {
        channel.port1.postMessage(request);
        const reply = (await receive(channel.port1, seconds, until))?.data;
        if (reply && 'failure' in reply) throw sandboxFailure(reply.failure);
        if (reply) return reply.answer;
        heartbeat.port1.postMessage('alive?');
        for (let beat = 0; beat < HEARTBEAT_WAITS; beat++) {
          if (!(await receive(heartbeat.port1, WAIT_SECONDS, until))) continue;
          close();
          return 'time-out';
        }
        throw frameDied();
      } catch (error) {
        close();
        throw error;
      }
    },
  };
}
