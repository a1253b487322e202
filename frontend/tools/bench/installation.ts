// A running server on an invented school, with a private database and every default setting.
import { SERVER_ENVIRONMENT, startServer } from '../../e2e/support/server';

// Only the part that is about attendance has any, so that older builds can be compared.
SERVER_ENVIRONMENT.TOOLKIT_ATTENDANCE_DAYS = '0';

export type Installation = Awaited<ReturnType<typeof startServer>> & { password: string };

/** The school has one teacher, with 5 classes of 30 students. */
export async function withInstallation(
  binary: string,
  assignments: number,
  use: (installation: Installation) => Promise<void>,
): Promise<void> {
  // A nightly backup that fell due would be measured with everything else.
  const server = await startServer(['--backups-kept', '0'], binary);
  try {
    const printed = await server.runWhileStopped('seed', '--assignments', String(assignments));
    const password = /password (\S+)/.exec(printed)?.[1] ?? '';
    await server.sql('VACUUM ANALYZE');
    await use({ ...server, password });
  } finally {
    await server.stop();
  }
}
