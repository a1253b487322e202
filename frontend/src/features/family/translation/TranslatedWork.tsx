// Fetches the machine translations of a page's homework once, for all of its cards.
import { createContext, useContext, useState, type ReactNode } from 'react';
import { TranslationNote } from '@/widgets/translation/TranslationNote';
import { useTranslations } from '@/widgets/translation/useTranslations';
import type { Child } from '../familyApi';
import { translatedChild, workToDo, type TranslationOf } from './translatedChild';

interface PageTranslations {
  of: TranslationOf;
  wantsOriginal: boolean;
  setWantsOriginal: (wantsOriginal: boolean) => void;
}

/** Null in the teacher's preview. */
const Context = createContext<PageTranslations | null>(null);

interface TranslatedWorkProps {
  family: Child[];
  /** Gets the family with the words to show. A card that lists them needs a `TranslatedMark`. */
  children: (shown: Child[]) => ReactNode;
}

export function TranslatedWork({ family, children }: TranslatedWorkProps) {
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const classes = family.flatMap((child) => child.classes);
  const missed = family.flatMap((child) => child.attendance.missed).flatMap((day) => day.lessons);
  const lessons = [...classes.flatMap(({ homework }) => homework), ...missed];
  const work = classes.flatMap(workToDo);
  const lessonIds = lessons.map(({ id }) => id);
  const workIds = work.map(({ id }) => id);
  const ofLessons = useTranslations('homework', lessonIds, lessons);
  const ofWork = useTranslations('assignment', workIds, work);

  const of = (id: string) => (lessonIds.includes(id) ? ofLessons : ofWork).of(id);
  const shown = wantsOriginal ? family : family.map((child) => translatedChild(child, of));
  return (
    <Context.Provider value={{ of, wantsOriginal, setWantsOriginal }}>
      {children(shown)}
    </Context.Provider>
  );
}

/** Says once for a card that its items are translated. Its link switches the whole page. */
export function TranslatedMark({ items }: { items: { id: string }[] }) {
  const page = useContext(Context);
  if (!page) return null;
  const translations = items.map(({ id }) => page.of(id));
  return (
    <TranslationNote
      hasTranslation={translations.some(({ from }) => from !== undefined)}
      isUnavailable={translations.some(({ isUnavailable }) => isUnavailable)}
      wantsOriginal={page.wantsOriginal}
      onChange={page.setWantsOriginal}
    />
  );
}
