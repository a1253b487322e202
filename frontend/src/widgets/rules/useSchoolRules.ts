// The school's grading rules. The browser keeps the last answer, for working offline.
import { useEffect, useState } from 'react';
import { selectClasses } from '@/domain/classes/roster';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { useClient, useRecords } from '@/sync/hooks';
import { ask, serverApi } from '@/sync/serverApi';
import { readKept } from '../keptAnswer';

const KEY = 'school-rules';

export const { useSchoolRulesQuery, usePreviewSchoolRulesMutation, useSaveSchoolRulesMutation } =
  serverApi.enhanceEndpoints({ addTagTypes: ['SchoolRules'] }).injectEndpoints({
    endpoints: (build) => ({
      schoolRules: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/school-rules'),
        providesTags: ['SchoolRules'],
      }),
      previewSchoolRules: build.mutation({
        queryFn: (body: Schemas['RulesReplacement'], api) =>
          ask(api, 'POST /api/admin/rules/preview', { body }),
      }),
      saveSchoolRules: build.mutation({
        queryFn: (body: Schemas['RulesReplacement'], api) =>
          ask(api, 'PUT /api/admin/rules', { body }),
        invalidatesTags: ['SchoolRules'],
      }),
    }),
  });

function keep({ isSet, rules }: Schemas['SchoolRules']) {
  try {
    if (isSet) localStorage.setItem(KEY, JSON.stringify(rules));
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is full. The server still gives a new class the rules when it syncs.
  }
}

/** Null when the school has set none, and until this browser has been told of them. */
export function useSchoolRules(): GradeRules | null {
  const { isDemo } = useClient();
  const [kept] = useState(() => (isDemo ? null : (readKept(KEY) as Schemas['GradeRules'] | null)));
  const { data } = useSchoolRulesQuery(undefined);
  // A class that follows the school was synced more recently than the kept answer, as a rule.
  const following = useRecords((records) => selectClasses(records).find((it) => it.rulesOfSchool));
  useEffect(() => {
    if (data && !isDemo) keep(data);
  }, [data, isDemo]);

  if (data) return data.isSet ? rulesOf(data) : null;
  const rules = following?.rules ?? kept;
  return rules && rulesOf({ rules });
}
