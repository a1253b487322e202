// Gives samplePaper.css its words, in the page's language.
import { t } from '@/lib/words';
import { LANGUAGE_CHANGED } from '@/ui/useLanguage';
import './samplePaper.css';

function setWords(): void {
  const { style } = document.body;
  const note = t('Sample from the Teacher Toolkit demo. Its people and records are invented.');
  style.setProperty('--sample-note', JSON.stringify(note));
  style.setProperty('--sample-stamp', JSON.stringify(t('SAMPLE')));
}

export function markPaper(): void {
  setWords();
  window.addEventListener(LANGUAGE_CHANGED, setWords);
}
