// The rules of Needs Attention that the dashboard opens without, and then fetches together.
export { withAttendance } from '@/domain/attention/attendance';
export { withConfidential } from '@/domain/attention/confidential';
export { readAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
