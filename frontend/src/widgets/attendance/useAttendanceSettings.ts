// How the school takes attendance. The browser keeps the last answer, for working offline.
import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { useEffect, useState } from 'react';
import { DEFAULT_SETTINGS, type AttendanceSettings } from '@/domain/attendance/settings';
import { useClient } from '@/sync/hooks';
import { ask, serverApi } from '@/sync/serverApi';
import type { State } from '@/sync/state';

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

function readKept(): AttendanceSettings | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null') as AttendanceSettings | null;
  } catch {
    return null;
  }
}

function keep(settings: AttendanceSettings) {
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is full. The defaults serve offline, and their codes are always accepted.
  }
}

/** The defaults, until this browser has been told of the school's. */
export function useAttendanceSettings(): AttendanceSettings {
  const { isDemo } = useClient();
  const [kept] = useState(() => (isDemo ? null : readKept()));
  const { data } = useAttendanceSettingsQuery(undefined, {
    refetchOnMountOrArgChange: FRESH_SECONDS,
  });
  useEffect(() => {
    if (data && !isDemo) keep(data);
  }, [data, isDemo]);
  return data ?? kept ?? DEFAULT_SETTINGS;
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
  onRead((isDemo ? null : readKept()) ?? DEFAULT_SETTINGS);
  const asking = dispatch(
    endpoints.attendanceSettings.initiate(undefined, { forceRefetch: FRESH_SECONDS }),
  );
  void asking.then(({ data }) => {
    if (data && !isDemo) keep(data);
    if (data && isWanted) onRead(data);
  });
  return () => {
    isWanted = false;
    asking.unsubscribe();
  };
}
