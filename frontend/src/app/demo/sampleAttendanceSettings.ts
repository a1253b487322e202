// How the sample school takes attendance. A change lasts until the page is reloaded.
import { DEFAULT_SETTINGS } from '@/domain/attendance/settings';

export const schoolAttendance = { settings: DEFAULT_SETTINGS };
