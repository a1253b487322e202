// What the grid needs to mark absences. It opens without them.
export { absencesInClass, selectForAttendance } from '@/domain/attendance/absences';
export { readAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
