// How the school takes attendance. The browser keeps the last answer, for working offline.
import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { DEFAULT_SETTINGS, type AttendanceSettings } from '@/domain/attendance/settings';
import { ask, serverApi } from '@/sync/serverApi';
import type { State } from '@/sync/state';
import { keep, readKept, useKeptAnswer } from '../keptAnswer';

const KEY = 'attendance-settings';
/** A grid or a list has many readers, which need not each ask again. */
const FRESH_SECONDS = 60;

export const { useAttendanceSettingsQuery, endpoints } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    attendanceSettings: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/attendance/settings'),
      providesTags: ['Attendance', 'Day'],
    }),
  }),
});

/** The defaults, until this browser has been told of the school's. */
export function useAttendanceSettings(): AttendanceSettings {
  const { data } = useAttendanceSettingsQuery(undefined, {
    refetchOnMountOrArgChange: FRESH_SECONDS,
  });
  return useKeptAnswer(KEY, data) ?? DEFAULT_SETTINGS;
}

/**
 * For a plain screen, which fetches this file after it has opened and so cannot call the hook.
 * `onRead` gets what is known now, and then the server's answer. Returns a function that stops it.
 */
export function readAttendanceSettings(
  dispatch: ThunkDispatch<State, unknown, UnknownAction>,
  isDemo: boolean,
  onRead: (settings: AttendanceSettings) => void,
): () => void {
  let isWanted = true;
  const kept = isDemo ? null : (readKept(KEY) as AttendanceSettings | null);
  onRead(kept ?? DEFAULT_SETTINGS);
  const asking = dispatch(
    endpoints.attendanceSettings.initiate(undefined, { forceRefetch: FRESH_SECONDS }),
  );
  void asking.then(({ data }) => {
    if (data && !isDemo) keep(KEY, data);
    if (data && isWanted) onRead(data);
  });
  return () => {
    isWanted = false;
    asking.unsubscribe();
  };
}
