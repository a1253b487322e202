// Stands between the browser and the server. The service worker's requests pass through it too,
// which Playwright's own offline mode and routes do not promise.
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

interface ProxyState {
  answers: 'at once' | 'late' | 'never' | 'with 502';
  /** Gives every script a new name, as a release would, and forgets the old ones. */
  isUpgraded: boolean;
}

const SCRIPT_NAME = /(assets\/|\.\/)([\w.-]+\.js)\b/g;

export async function startProxy(target: string) {
  const state: ProxyState = { answers: 'at once', isUpgraded: false };

  async function answerRenamed(answer: IncomingMessage, outgoing: ServerResponse) {
    const body = (await text(answer)).replaceAll(SCRIPT_NAME, '$1next-$2');
    delete answer.headers['content-length'];
    outgoing.writeHead(answer.statusCode ?? 502, answer.headers).end(body);
  }

  function forward(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url = '', headers } = incoming;
    const { isUpgraded } = state;
    if (isUpgraded && /^\/assets\/(?!next-).*\.js$/.test(url)) return outgoing.writeHead(404).end();
    if (isUpgraded) delete headers['accept-encoding'];

    const sent = request(target + url.replace('/next-', '/'), { method, headers }, (answer) => {
      const namesScripts = /html|javascript/.test(answer.headers['content-type'] ?? '');
      if (isUpgraded && namesScripts) void answerRenamed(answer, outgoing);
      else answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    return incoming.pipe(sent.on('error', () => outgoing.destroy()));
  }

  const server = createServer((incoming, outgoing) => {
    if (state.answers === 'at once') forward(incoming, outgoing);
    else if (state.answers === 'never') outgoing.destroy();
    else if (state.answers === 'with 502') outgoing.writeHead(502).end('Bad Gateway');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function close() {
    server.closeAllConnections();
    server.close();
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, state, close };
}
