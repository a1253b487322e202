// The rules of Needs Attention that the dashboard opens without, and then fetches in one request.
export { withAttendance } from './attendance';
export { withConfidential } from './confidential';
