// The assistant in the families' languages, against the real translations.
import { expect, test } from 'vitest';
import { loadManual } from '@/domain/manual/translation';
import type { LanguageCode } from '@/lib/language/languages';
import { loadLanguage } from '@/lib/language/load';
import { STARTERS } from './reply';
import { searchTranslation } from './searchTranslation';

async function offered(code: LanguageCode, question: string): Promise<string[]> {
  const { passages } = searchTranslation(question, await loadManual(code));
  return passages.map(({ section }) => section.slug);
}

const SICK = 'tell-the-school-that-your-child-is-sick-or-absent';
const FORGOT = 'what-if-i-forgot-my-password';
const CONFERENCE = 'book-a-conference-with-your-childs-teacher';

test.each<[LanguageCode, string, string]>([
  ['es', 'mi hija esta enferma y no va a ir hoy', SICK],
  ['es', 'se me olvidó la contraseña', FORGOT],
  ['es', 'quiero una cita con la maestra', CONFERENCE],
  ['ar', 'ابنتي مريضة اليوم', SICK],
  ['ar', 'نسيت كلمة السر', FORGOT],
  ['ar', 'اريد موعد مع المعلمة', CONFERENCE],
  ['zh', '我女儿发烧了，怎么请假', SICK],
  ['zh', '我忘了密码', FORGOT],
  ['zh', '我想预约家长会', CONFERENCE],
  ['vi', 'con toi bi om, xin nghi hoc', SICK],
  ['vi', 'tôi quên mật khẩu', FORGOT],
  ['vi', 'tôi muốn hẹn gặp cô giáo', CONFERENCE],
  ['vi', 'I forgot my password', FORGOT],
])('in %s, "%s" is offered %s', async (code, question, slug) => {
  expect(await offered(code, question)).toContain(slug);
});

test.each<[LanguageCode, string]>([
  ['es', '¿Cuál es la capital de Francia?'],
  ['ar', 'ما عاصمة فرنسا؟'],
  ['zh', '法国的首都是哪里？'],
  ['vi', 'Thủ đô nước Pháp ở đâu?'],
  ['zh', '？？？'],
])('in %s, "%s" is offered nothing', async (code, question) => {
  expect(await offered(code, question)).toEqual([]);
});

test.each<LanguageCode>(['es', 'ar', 'zh', 'vi'])(
  'in %s, each starter gets one answer',
  async (code) => {
    const [{ t }, manual] = await Promise.all([loadLanguage(code), loadManual(code)]);
    const starters = [...STARTERS.parent, ...STARTERS.visitor].map((starter) => t(starter));
    expect(starters.filter((question) => !searchTranslation(question, manual).isSure)).toEqual([]);
  },
);
