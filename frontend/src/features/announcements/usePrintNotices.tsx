// Prints an announcement for the students whose families did not get it, each in the family's language.
import { useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { LANGUAGES } from '@/lib/language/languages';
import { loadLanguage } from '@/lib/language/load';
import { inWords } from '@/lib/list';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { usePrint } from '@/ui/print/usePrint';
import { useSchoolName } from '@/widgets/useSchoolName';
import { Notices, type Version } from './Notices';

export function usePrintNotices() {
  const client = useClient();
  const school = useSchoolName();
  const printSheet = usePrint();
  const attempt = useAttempt();
  const confirm = useConfirm();
  const [isPreparing, setPreparing] = useState(false);

  async function translate(id: string, language: Schemas['Language']) {
    if (language === 'en' || client.isDemo) return { text: null, hasFailed: false };
    const answer = await client
      .request('POST /api/translations', { body: { kind: 'announcement', ids: [id], language } })
      .catch(() => null);
    const text = answer?.items[0]?.text ?? null;
    return { text, hasFailed: text === null && answer?.isOn !== false };
  }

  async function prepare({ announcement, students }: Schemas['AnnouncementReport']) {
    const unreached = students.filter(({ isReached }) => !isReached);
    const needed = LANGUAGES.filter(({ code }) => unreached.some((it) => it.language === code));
    const versions = await Promise.all(
      needed.map(async ({ code, englishName }) => ({
        englishName,
        words: await loadLanguage(code),
        ...(await translate(announcement.id, code)),
      })),
    );
    const failed = versions.filter(({ hasFailed }) => hasFailed).map((it) => it.englishName);
    const question = {
      title: 'Print without a translation?',
      message: `The text could not be translated into ${inWords(failed)}. Those families would get it as you wrote it.`,
      confirmLabel: 'Print Anyway',
    };
    if (failed.length > 0 && !(await confirm(question))) return;
    const byLanguage = new Map<string, Version>(versions.map((it) => [it.words.code, it]));
    printSheet(
      <Notices
        school={school}
        announcement={announcement}
        students={unreached}
        versions={byLanguage}
      />,
    );
  }

  function print(report: Schemas['AnnouncementReport']) {
    setPreparing(true);
    attempt({
      run: () => prepare(report).finally(() => setPreparing(false)),
      failed: 'The notices could not be prepared. Check your connection, and try again.',
    });
  }
  return { print, isPreparing };
}
