// Which of a teacher's students are out of school now. Only the server knows of their other classes.
import { ask, serverApi } from '@/sync/serverApi';

const { useOutTodayQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    outToday: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/attendance/out-today'),
      providesTags: ['Attendance', 'Day'],
    }),
  }),
});

/** Their ids. It is only a hint, so without an answer it is empty. */
export function useOutToday(isWanted: boolean): string[] {
  const { data, isError } = useOutTodayQuery(undefined, { skip: !isWanted });
  return isWanted && data && !isError ? data.studentIds : [];
}
