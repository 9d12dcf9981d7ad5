import type { Vocabulary } from './vocabulary.ts';

export const da: Vocabulary = {
  code: 'rabat kode*, kampagne kode*, værdi kode*, kupon*, *kupon, tilbuds kode*, fordels kode*, voucher kode*, promo kode*',
  voucher: 'værdibevis*, værdicheck*',
  anyCode: 'kode, koden, koder',
  discount: '*rabat*, kampagne*, *tilbud*, fordel*',
  audience: 'medlem*, velkomst*, velkommen, studie*, kundeklub*, nyhedsbrev*',
  automatic: 'du sparer, du har sparet, sparet, besparelse*, udsalg, mængderabat, medlemspris*',
  giftCard: 'gave kort*, tilgode*',
  otherCode: 'medlems nummer, kunde nummer, medarbejder*, personale*, point, kort nummer, rekvisition*',
  otherField:
    'dør kode, port kode, post nummer, post nr, sikkerheds kode, kontrol cifre, pin kode, adgangs kode, søg, nyhedsbrev*, antal, *adresse, ean, cvr*',

  apply: 'anvend, brug, aktiver, indløs, tilføj, benyt',
  proceed: 'ok, send, bekræft, gem, opdater, tjek, godkend',
  pay: 'gennemfør*, betal, køb*, bestil*, afgiv*, til kassen, gå videre, fortsæt, næste, *betaling*, ordre*',
  remove: 'fjern, slet, fortryd',
  close: 'luk, annuller, prøv igen',
  yes: 'ja, ok, bekræft',

  toPay:
    'at betale, til betaling, du betaler, totalbeløb, samlet beløb, samlet pris, totalpris, pris i alt, total i alt, beløb i alt, ordretotal',
  total: 'i alt, total, totalt, sum, samlet, beløb',
  subtotal: 'sub total, del sum, varer i alt, varer total, produkter i alt, vareværdi, varetotal',
  shipping: 'fragt*, levering, leverings*, forsendelse*, porto',
  free: 'gratis, fri',
  tax: 'moms*',
  including: 'inkl, inklusiv*, med',
  excluding: 'ekskl, eksklusiv*, uden, før',
  ofWhich: 'heraf, udgør',
  notTotal: 'md, mdr, måned*, afbetal*, *vægt, point, kredit*, antal',

  accepted: 'tilføjet, aktiveret, indløst, anvendt, godkendt',
  negation: 'ikke, ingen',
  rejected:
    'ugyldig*, ikke gyldig*, udløbet, findes ikke, eksisterer ikke, ikke fundet, ikke finde*, forkert, ukendt, allerede brugt',
  failed: 'kunne ikke, kan ikke, gik galt, mislykkedes, gælder ikke, ikke anvendt, ikke tilføjet',
  minimum: 'minimum*, mindste*, mindst, køb over, køb for',
  conflict:
    'ikke kombineres, sammen med, kun én, kun bruge én, kun bruges én, allerede i brug, allerede tilføjet, allerede aktiv*',
  limited: 'for mange, midlertidigt spærret, vent lidt',
  advertLead: 'med, brug, indtast, angiv, anvend',

  ordered: `tak for din ordre, tak for din bestilling, tak for dit køb, ordre er modtaget, ordre er bekræftet,
    har modtaget din ordre`,
  receipt: 'ordrebekræftelse, ordre modtaget',
};
