// A worker in a frame that has no origin. The frame's policy denies it the network; having no origin, storage and the page.
import { NoVerdict } from '../runner.js';
import type { Opening, Reply, RuntimeFiles } from './protocol.js';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// A classic worker, since Chromium starts no module worker from a blob here. The second port shows that the frame lives.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, opening }, ports: [port, pulse] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.postMessage(opening, [port]);
  pulse.onmessage = ({ data }) => (data === 'end' ? worker.terminate() : pulse.postMessage(0));
};
</script>`;

/** A host page's own policy can forbid the frame's script, and nothing reports that. */
const START_SECONDS = 20;
/** A pulse is awaited in many short beats, since a pause of the machine uses up only one. */
const PULSE_BEATS = 20;
const BEAT_SECONDS = 0.5;

export interface Sandbox<Question, Answer> {
  readonly closed: boolean;
  /**
   * One question at a time. A time-out closes the sandbox. So does an abort, which rejects with the signal's reason,
   * and a fault of the worker's or the frame's death, which reject with a NoVerdict.
   */
  ask(question: Question, seconds: number, signal: AbortSignal): Promise<Answer | 'time-out'>;
  close(): void;
}

export const sandboxFault = (reason: string): NoVerdict =>
  new NoVerdict('load-failed', {
    en: `The program could not be run in this browser, so there is no verdict (${reason}).`,
    ko: `이 브라우저에서 프로그램을 실행하지 못해 채점할 수 없습니다(${reason}).`,
  });

/** A browser may do that at any size, on a device that is short of memory, so it says nothing certain of the program. */
const frameDied = (): NoVerdict =>
  new NoVerdict('load-failed', {
    en: 'The browser ended the run, perhaps for the memory that it took, so there is no verdict. Look for something that grows without end.',
    ko: '브라우저가 실행을 끝내서 채점할 수 없습니다. 메모리 때문일 수 있으니, 끝없이 커지는 것이 있는지 확인하세요.',
  });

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

/** Starts a script that calls `answerQuestions`, with its runtime's files. */
export async function openSandbox<Question, Answer>(
  script: string,
  files: RuntimeFiles,
  signal: AbortSignal,
): Promise<Sandbox<Question, Answer>> {
  const [talk, pulse, life] = [new MessageChannel(), new MessageChannel(), new AbortController()];
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: FRAME, hidden: true });
  frame.setAttribute('sandbox', 'allow-scripts');
  const close = () => {
    life.abort(sandboxFault('closed'));
    pulse.port1.postMessage('end');
    for (const { port1 } of [talk, pulse]) port1.close();
    frame.remove();
  };
  const hear = (port: MessagePort, seconds: number, until: AbortSignal) => {
    port.start();
    return next<MessageEvent<Reply<Answer>>>(port, 'message', seconds, [until, life.signal]);
  };

  try {
    // In the head, it disturbs no selector or layout of the host's.
    document.head.append(frame);
    await next(frame, 'load', START_SECONDS, [signal]);
    const opening: Opening = { files };
    frame.contentWindow?.postMessage({ script, opening }, '*', [talk.port2, pulse.port2]);
    if (!(await hear(talk.port1, START_SECONDS, signal))) throw sandboxFault('the sandbox did not start');
  } catch (error) {
    close();
    throw error;
  }

  return {
    get closed() {
      return life.signal.aborted;
    },
    close,
    async ask(question, seconds, until) {
      try {
        talk.port1.postMessage(question);
        const reply = (await hear(talk.port1, seconds, until))?.data;
        if (reply && 'fault' in reply) throw sandboxFault(reply.fault);
        if (reply) return reply.answer;
        pulse.port1.postMessage('alive?');
        for (let beat = 0; beat < PULSE_BEATS; beat++) {
          if (!(await hear(pulse.port1, BEAT_SECONDS, until))) continue;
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
