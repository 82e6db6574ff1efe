import type { BaseView } from 'tapete';
import type { SearchBot } from 'tapete/bots';
import type { Level } from '../../server/protocol';
import type { Question } from './start';

let worker: Worker | undefined;

/** Calls a `searchBot`'s method in the worker. */
export function think<Method extends Question['method']>(
  method: Method,
  view: BaseView,
  level?: Level,
): Promise<ReturnType<SearchBot[Method]>> {
  worker ??= new Worker(new URL('worker.js', document.baseURI), { type: 'module' });
  const thinker = worker;
  return new Promise((resolve, reject) => {
    function fail(): void {
      thinker.terminate();
      if (worker === thinker) worker = undefined;
      reject(new Error('The bot has failed.'));
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      thinker.removeEventListener('error', fail);
      resolve(data);
    };
    thinker.addEventListener('error', fail);
    thinker.postMessage({ method, view, level } satisfies Question, [port2]);
  });
}
