import { once } from 'node:events';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A client's network. It records what comes back, and can fail as real ones do. */
export async function wireTo(url: string) {
  const sockets = new Set<Socket>();
  const chunks: Buffer[] = [];
  let lost: 'requests' | 'replies' | undefined;
  let down = false;
  let fatal: string | undefined;
  let network = 1;

  const proxy = createServer({ noDelay: true }, (near) => {
    if (down) return near.destroy();
    const port = Number(new URL(url).port);
    const far = createConnection({ host: '127.0.0.1', port, noDelay: true });
    const openedOn = network;
    const routed = () => openedOn === network;
    let doomed = false;
    near.on('data', (chunk) => {
      if (fatal && chunk.includes(fatal)) [doomed, fatal] = [true, undefined];
      if (routed() && lost !== 'requests') far.write(chunk);
    });
    far.on('data', (chunk) => {
      if (doomed) return near.destroy();
      chunks.push(chunk);
      if (routed() && lost !== 'replies') near.write(chunk);
    });
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on('error', () => routed() && other.destroy());
      socket.on('close', () => routed() && other.end());
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  function cut(): void {
    for (const socket of sockets) socket.destroy();
    lost = undefined;
  }
  onTestFinished(() => {
    proxy.close();
    cut();
  });
  return {
    url: `ws://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    bytes: () => Buffer.concat(chunks).toString('latin1'),
    lose(traffic: typeof lost) {
      lost = traffic;
    },
    cut,
    /** The next request with this text arrives, and its connection drops before the reply. */
    loseReplyTo(text: string) {
      fatal = text;
    },
    setDown(isDown: boolean) {
      down = isDown;
      if (down) cut();
    },
    /** As from Wi-Fi to mobile data: open connections fall silent, with no word to either end. */
    changeNetwork() {
      network++;
    },
  };
}
