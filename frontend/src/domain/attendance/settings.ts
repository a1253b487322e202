// How the school takes attendance, and its codes.
import defaults from '../../../../data/attendance.json';
import type { Schemas } from '../records/records';

export type AttendanceSettings = Schemas['AttendanceSettings'];
export type Code = Schemas['AttendanceCode'];

/** What holds until an administrator saves others. */
export const DEFAULT_SETTINGS = defaults as AttendanceSettings;
