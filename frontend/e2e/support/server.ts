// Runs the built binary, with a private database in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import pg from 'pg';

export const BINARY = process.env.TOOLKIT_BINARY ?? '../target/debug/teacher-toolkit';
export const SERVER_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...process.env,
  DATABASE_URL: '',
  TOOLKIT_DATABASE_URL: '',
  TOOLKIT_LOG: 'warn',
};

async function serve(listen: string, dataDir: string, options: string[], binary = BINARY) {
  const child = spawn(binary, ['serve', '--listen', listen, '--data-dir', dataDir, ...options], {
    env: SERVER_ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  async function halt() {
    child.kill('SIGINT');
    await exited;
  }

  let setupLink = '';
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address?.includes('/setup')) setupLink = address;
    else if (address) return { url: address, setupLink, halt, pid: child.pid ?? 0 };
  }
  await halt();
  throw new Error('The server ended before it served.');
}

function newDataDir() {
  // Not os.tmpdir(): under root that can be a folder which the postgres user cannot enter.
  return mkdtempSync('/tmp/toolkit-e2e-');
}

async function query<Row extends pg.QueryResultRow>(dataDir: string, statement: string) {
  const host = `${dataDir}/postgres`;
  const database = new pg.Client({ host, user: 'toolkit', database: 'postgres' });
  await database.connect();
  return (await database.query<Row>(statement).finally(() => database.end())).rows;
}

/**
 * Makes one empty installation, which each later `startServer` copies in place of creating and
 * migrating a database. Gives a way to remove it.
 */
export async function prepareTemplate() {
  const template = newDataDir();
  const running = await serve('127.0.0.1:0', template, []);
  // Otherwise each copy that starts after 2 AM would make the nightly backup under its test.
  const putOffBackup = "UPDATE installation SET backed_up_at = now() + interval '1 day'";
  await query(template, putOffBackup).finally(running.halt);
  // No test cuts the power, so none needs to wait for the disk.
  appendFileSync(`${template}/postgres/data/postgresql.auto.conf`, 'fsync = off\n');
  // Playwright's workers are other processes, which inherit the environment.
  process.env.TOOLKIT_E2E_TEMPLATE = template;
  return () => rmSync(template, { recursive: true, force: true });
}

export async function startServer(options: string[] = [], binary = BINARY) {
  const dataDir = newDataDir();
  const template = process.env.TOOLKIT_E2E_TEMPLATE;
  // Node's own copy would not keep the files' owner, whom Postgres checks.
  if (template) await promisify(execFile)('cp', ['-a', `${template}/postgres`, dataDir]);
  let running = await serve('127.0.0.1:0', dataDir, options, binary);
  const { url, setupLink } = running;

  /** Stops the server, runs a command on its data, and serves again at the same address. */
  async function timeWhileStopped(...command: string[]) {
    await running.halt();
    const began = performance.now();
    const { stdout } = await promisify(execFile)(binary, [...command, '--data-dir', dataDir], {
      env: SERVER_ENVIRONMENT,
    });
    const milliseconds = performance.now() - began;
    running = await serve(new URL(url).host, dataDir, options, binary);
    return { stdout, milliseconds };
  }

  const runWhileStopped = async (...command: string[]) =>
    (await timeWhileStopped(...command)).stdout;

  const sql = <Row extends pg.QueryResultRow>(statement: string) => query<Row>(dataDir, statement);

  async function stop() {
    await running.halt();
    rmSync(dataDir, { recursive: true, force: true });
  }
  return {
    url,
    setupLink,
    dataDir,
    pid: () => running.pid,
    runWhileStopped,
    timeWhileStopped,
    sql,
    stop,
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
