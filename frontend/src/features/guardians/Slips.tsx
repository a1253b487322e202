// Invitations on paper, to cut apart and send home. Each class starts a new page.
import { namesInWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { InvitationSlip } from '@/widgets/guardians/InvitationSlip';
import type { LanguageOf } from '@/widgets/language/usePrintInLanguages';
import type { Slip, SlipPage } from './slipPages';

interface Sender {
  school: string;
  inviter: string;
  languageOf: LanguageOf;
}

export function Slips({ pages, ...sender }: Sender & { pages: SlipPage[] }) {
  return pages.map(({ inClass, slips }) => (
    <PrintDocument
      key={inClass?.id ?? ''}
      title={inClass?.name ?? 'Other students'}
      subtitle={`${plural(slips.length, 'invitation')} to cut apart and send home`}
    >
      {slips.map((slip) => (
        <OneSlip key={slip.link.url} {...slip} {...sender} />
      ))}
    </PrintDocument>
  ));
}

function OneSlip(props: Slip & Sender) {
  const { student, contactName, link, language, languageOf, school, inviter } = props;
  const studentName = student?.recordLabel ?? '';
  const classNames = namesInWords(student?.classes.map(({ name }) => name) ?? []);
  return (
    <InvitationSlip
      language={languageOf(language)}
      handTo={[studentName, classNames]}
      origin={[school, classNames].filter(Boolean).join(' · ')}
      childNames={[studentName]}
      contactName={contactName}
      inviter={inviter}
      link={link}
    />
  );
}
