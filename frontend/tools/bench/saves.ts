// Single-grade saves by several teachers at once, beside pgbench on the same database server.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { v5 } from 'uuid';
import type { components } from '../../src/api/schema';
import type { Caller } from './Caller';
import { rate, report } from './figures';
import type { Installation } from './installation';

type Schemas = components['schemas'];

const SECONDS = 15;

/** Gives the work of saving her next grade. Each save changes the score that is stored. */
async function saverFor(teacher: Caller) {
  const { records } = await teacher.read<Schemas['Pulled']>('/api/sync/pull', { cursor: null });
  const cells = (records.grade as Schemas['GradeSheet'][]).flatMap(({ students, assignments }) =>
    Object.keys(assignments).flatMap((assignmentId) =>
      students.map((studentId) => ({ assignmentId, studentId })),
    ),
  );
  const grades = cells.map((cell) => ({ cell, id: v5(cell.studentId, cell.assignmentId) }));
  let saves = 0;

  return async () => {
    const grade = grades[saves % grades.length];
    const hundredths = 1 + Math.floor(saves / grades.length);
    saves += 1;
    const set = { ...grade?.cell, score: hundredths / 100 };
    const ops = [{ opId: randomUUID(), kind: 'grade', id: grade?.id, set }];
    const { results } = await teacher.read<Schemas['PushResponse']>('/api/sync/push', { ops });
    if (results[0]?.status !== 'applied') throw new Error(`Refused: ${JSON.stringify(results)}`);
  };
}

/** Its built-in script, with a branch for each client so that they do not queue on one row. */
async function pgbench(installation: Installation, clients: number): Promise<number> {
  const [backend] = await installation.sql<{ pid: number }>(
    "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'",
  );
  const program = join(dirname(readlinkSync(`/proc/${backend?.pid ?? 0}/exe`)), 'pgbench');
  const server = ['--host', `${installation.dataDir}/postgres`, '--username', 'toolkit'];
  const run = (...options: string[]) =>
    promisify(execFile)(program, [...server, ...options, 'pgbench']);

  await installation.sql('CREATE DATABASE pgbench');
  await run('--initialize', `--scale=${clients}`);
  await installation.sql('CHECKPOINT');
  const { stdout } = await run(`--client=${clients}`, '--jobs=2', `--time=${SECONDS}`);
  return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
}

export async function measureSaves(installation: Installation, teachers: Caller[]) {
  const savers = await Promise.all(teachers.map(saverFor));
  await rate(savers, 2);
  const saves = await rate(savers, SECONDS);
  report(`Durable single-grade saves, ${teachers.length} teachers`, `${saves.toFixed(0)} a second`);

  const transactions = await pgbench(installation, teachers.length);
  const share = (saves / transactions).toFixed(2);
  report('pgbench', `${transactions.toFixed(0)} a second; the saves are ${share} of it`);
}
