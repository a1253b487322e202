// One invitation on paper, in its reader's language, between lines to cut along.
import { styled } from '@mui/material/styles';
import { QRCodeSVG } from 'qrcode.react';
import type { Schemas } from '@/domain/records/records';
import { dayAt } from '@/lib/dates';
import { fullUrl } from '@/ui/CopyableLink';
import { addressToType } from '@/ui/IssuedLinkNotice';
import type { PaperLanguage } from '@/ui/print/paperLanguage';
import { FONT_FAMILY } from '@/ui/theme/typography';
import { withElements } from '@/ui/withElements';

const CUT = '1px dashed #000';
/** One style for plain elements, since a school prints thousands at once. */
const Slip = styled('section')({
  padding: '3mm 0 4mm',
  borderBottom: CUT,
  breakInside: 'avoid',
  overflowWrap: 'anywhere',
  fontSize: '10pt',
  lineHeight: 1.4,
  '&:first-of-type': { borderTop: CUT },
  '& p, & h2': { margin: 0 },
  '& > p': { marginBottom: '2mm', fontSize: '8.25pt' },
  '& > div': { display: 'flex', alignItems: 'center', gap: '7mm', fontFamily: FONT_FAMILY },
  '& svg': { flex: 'none', width: '32mm', height: '32mm' },
  '& h2': { fontSize: '12.5pt', fontWeight: 650 },
  '& b': { display: 'inline-block', fontWeight: 650 },
  '& code': { font: '700 21pt/1.35 monospace', letterSpacing: '0.1em' },
  '& small': { fontSize: '8.5pt' },
});

interface InvitationSlipProps {
  language: PaperLanguage;
  /** In English, for whoever hands it out: the student, and her class or grade level. */
  handTo: string[];
  /** The school, and perhaps the classes. */
  origin: string;
  childNames: string[];
  /** The contact for whom it was made, if any. */
  contactName?: string | null;
  inviter: string;
  link: Schemas['IssuedLink'];
}

export function InvitationSlip(props: InvitationSlipProps) {
  const { language, handTo, origin, childNames, contactName, inviter, link } = props;
  const { t } = language;
  const url = new URL(fullUrl(link.url));
  // Among Arabic words, a Latin name that is split over two lines reads as parts of two names.
  const unbroken = childNames.map((name) => name.replaceAll(' ', '\u00a0'));
  const children = language.inWords(language.direction === 'rtl' ? unbroken : childNames);
  const invites =
    childNames.length > 1
      ? t('{inviter} invites you to follow your children’s progress.', { inviter })
      : t('{inviter} invites you to follow your child’s progress.', { inviter });
  const day = language.formatDay(dayAt(link.expiresAt), 'MMMM d, yyyy');
  return (
    <Slip>
      <p>Send home with {handTo.filter(Boolean).join(' · ')}</p>
      <div lang={language.tag} dir={language.direction}>
        <QRCodeSVG value={url.href} level="M" title={t('QR code of the invitation')} />
        <div>
          <p>
            <bdi>{origin}</bdi>
          </p>
          <h2>
            {contactName
              ? t('For {name} only, about {children}', { name: contactName, children })
              : t('For a parent or guardian of {children}', { children })}
          </h2>
          <p>{invites}</p>
          <p>
            {withElements(
              t('Scan the square with a phone’s camera, or open {address} and enter this code:'),
              { address: <b dir="ltr">{addressToType(link.url)}</b> },
            )}
          </p>
          <p>
            <code dir="ltr">{link.code ?? url.searchParams.get('token')}</code>
          </p>
          <small>{t('It works once, for one adult, until {day}. Keep it private.', { day })}</small>
        </div>
      </div>
    </Slip>
  );
}
