import type { Vocabulary } from './vocabulary.ts';

export const no: Vocabulary = {
  code: 'rabatt kode*, kampanje kode*, verdi kode*, kupong*, tilbuds kode*, fordels kode*, promo kode*',
  voucher: 'verdisjekk*, bonussjekk*',
  anyCode: 'kode, koden, koder',
  discount: '*rabatt*, kampanje*, *tilbud*, avslag, fordel*',
  audience: 'medlem*, velkomst*, velkommen, student*, kundeklubb*, nyhetsbrev*',
  automatic: 'du sparer, du har spart, spart, besparelse*, salg, mengderabatt, medlemspris*',
  giftCard: 'gave kort*, tilgode*',
  otherCode: 'medlems nummer, kunde nummer, ansatt*, verve*, poeng*, kort nummer',
  otherField:
    'dør kode, port kode, post nummer, sikkerhets kode, engangs kode, e post*, passord, søk, nyhetsbrev*, antall, *adresse',

  apply: 'bruk, aktiver, løs inn, legg til, innløs, legg inn',
  proceed: 'ok, send, bekreft, lagre, oppdater, sjekk',
  pay: 'fullfør*, betal, kjøp*, bestill*, til kassen, kasse, gå videre, fortsett, neste, *betaling*, ordre*',
  remove: 'fjern, slett, angre',
  close: 'lukk, avbryt, prøv igjen',
  yes: 'ja, ok, bekreft',

  toPay: 'å betale, du betaler, totalbeløp, totalsum, sluttsum, totalpris',
  total: 'totalt, total, sum, beløp, ordresum',
  subtotal: 'del sum, mellomsum, sum varer, vareverdi, sum produkter',
  shipping: 'frakt*, levering, porto',
  free: 'gratis, fri',
  tax: 'mva, moms, merverdiavgift',
  including: 'inkl, inkludert, med',
  excluding: 'eks, ekskl, uten, før',
  ofWhich: 'herav, hvorav',
  notTotal: 'mnd, måned*, delbetal*, *vekt, poeng*, kreditt*, antall',

  accepted: 'lagt til, aktivert, innløst, godkjent',
  negation: 'ikke, ingen',
  rejected:
    'ugyldig*, ikke gyldig*, utløpt, finnes ikke, eksisterer ikke, fant ikke, finner ikke, ikke funnet, feil kode, ukjent, allerede brukt',
  failed: 'kunne ikke, kan ikke, gikk galt, mislyktes, gjelder ikke, ikke aktivert, ikke lagt til',
  minimum: 'minste*, minimum*, minst, kjøp over, handle for',
  conflict:
    'ikke kombineres, sammen med, kun én, bare én, kun bruke én, bare bruke én, allerede i bruk, allerede lagt til, allerede aktiv*',
  limited: 'for mange, midlertidig sperret, vent litt',
  advertLead: 'med, bruk, oppgi, skriv inn',

  ordered: `takk for bestillingen, takk for din bestilling, takk for kjøpet, takk for din ordre, takk for ordren,
    ordre er mottatt, bestilling er mottatt, bestillingen er bekreftet`,
  receipt: 'ordrebekreftelse, ordre mottatt',
};
