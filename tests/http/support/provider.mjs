// An identity provider that misbehaves on request, which a real one will not do. An authorization
// code is the JSON of the ID token to give for it, so codes can be used twice.
import { createHash, createHmac, generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const SECRET = 'the-secret';
const REDIRECT = 'http://school.test/api/auth/oidc/callback';
const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
const encode = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');

let keys = newKeys();
let mode = 'up';
let hung = 0;

function idToken({ claims, signer }) {
  const alg = { none: 'none', secret: 'HS256' }[signer] ?? 'RS256';
  const signed = `${encode({ alg, kid: 'key' })}.${encode(claims)}`;
  if (signer === 'none') return `${signed}.`;
  if (signer === 'secret') {
    return `${signed}.${createHmac('sha256', SECRET).update(signed).digest('base64url')}`;
  }
  const { privateKey } = signer === 'stranger' ? newKeys() : keys;
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}

async function token(request) {
  if (request.headers.authorization !== `Basic ${btoa(`toolkit:${SECRET}`)}`) {
    return [401, { error: 'invalid_client' }];
  }
  const form = new URLSearchParams(await text(request));
  const code = form.get('code');
  const order = code.startsWith('{') ? JSON.parse(code) : {};
  const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
  if (order.challenge !== challenge) return [400, { error: 'invalid_grant' }];
  const access_token = encode(order.userinfo ?? {});
  return [200, { token_type: 'Bearer', access_token, id_token: idToken(order) }];
}

const routes = {
  '/.well-known/openid-configuration': () => [
    200,
    {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      userinfo_endpoint: `${issuer}/userinfo`,
      jwks_uri: `${issuer}/keys`,
      response_types_supported: ['code'],
      subject_types_supported: ['public'],
      id_token_signing_alg_values_supported: ['RS256', 'HS256', 'none'],
    },
  ],
  '/keys': () => [200, { keys: [{ ...keys.publicKey.export({ format: 'jwk' }), kid: 'key' }] }],
  '/token': token,
  '/userinfo': ({ headers }) => [
    200,
    JSON.parse(Buffer.from(headers.authorization.slice(7), 'base64url')),
  ],
  '/authorize': (_, query) =>
    query.get('redirect_uri') === REDIRECT
      ? [303, {}, { location: `${REDIRECT}?error=login_required` }]
      : [400, {}],
};

const server = createServer(async (request, response) => {
  if (mode === 'hang') {
    hung += 1;
    return;
  }
  const { pathname, searchParams } = new URL(request.url, issuer);
  const route = mode === 'fail' ? () => [503, {}] : (routes[pathname] ?? (() => [404, {}]));
  const [status, body, headers] = await route(request, searchParams);
  response.writeHead(status, {
    'content-type': 'application/json',
    connection: 'close',
    ...headers,
  });
  response.end(JSON.stringify(body));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const issuer = `http://127.0.0.1:${server.address().port}`;

// Each line of input is a command, and gets the number of requests that were left hanging.
console.log(issuer);
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'new keys') keys = newKeys();
  else mode = line;
  console.log(hung);
}
process.exit();
