// The server with one teacher's data: how fast it sends all of it, and in how much memory.
import { setTimeout as pause } from 'node:timers/promises';
import { Caller } from './Caller';
import { heading, milliseconds, rate, report, reportTimes, sample } from './figures';
import { withInstallation, type Installation } from './installation';
import { memoryOf, peakMemoryDuring } from './memory';

const CONNECTIONS = 16;
/** By then the pool has closed the connections that it no longer needs. */
const UNTIL_IDLE_MS = 100_000;

export function signInMany(installation: Installation, mailbox: (number: number) => string) {
  const signIn = (_: unknown, place: number) => Caller.signIn(installation, mailbox(place + 1));
  return Promise.all(Array.from({ length: CONNECTIONS }, signIn));
}

export async function timeWholeData(teacher: Caller): Promise<void> {
  const times = await sample(100, () => milliseconds(() => teacher.pullEverything()));
  reportTimes("A teacher's whole data", times);
}

export function pullsASecond(teachers: Caller[]): Promise<number> {
  const pulling = teachers.map((teacher) => () => teacher.pullEverything());
  return rate(pulling, 10);
}

export function measureTeacher(): Promise<void> {
  return withInstallation(60, async (installation) => {
    heading('One teacher with 9,000 grades');
    const teacher = await Caller.signIn(installation, 'teacher1');
    const { bytes } = await teacher.pullEverything();
    await pause(UNTIL_IDLE_MS);
    report('Memory, idle', `${memoryOf(installation.pid()).toFixed(0)} MiB`);

    report("A teacher's whole data, on the wire", `${(bytes.length / 1000).toFixed(0)} kB`);
    await timeWholeData(teacher);
    const devices = await signInMany(installation, () => 'teacher1');
    report(
      `The same, ${CONNECTIONS} at once`,
      `${(await pullsASecond(devices)).toFixed(0)} a second`,
    );

    const peak = await peakMemoryDuring(installation.pid(), () => pullsASecond(devices));
    report('Memory at its highest under that load', `${peak.toFixed(0)} MiB`);
  });
}
