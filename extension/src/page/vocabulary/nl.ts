import type { Vocabulary } from './vocabulary.ts';

export const nl: Vocabulary = {
  code: 'kortings code*, actie code*, promotie code*, promo code*, voordeel code*, waarde code*, kortings bon*, coupon*',
  voucher: 'waardebon*, tegoedbon*',
  anyCode: 'code, codes',
  discount: '*korting*, actie, acties, promotie*, *aanbieding*, *voordeel',
  audience: 'leden*, welkom*, student*, nieuwsbrief*',
  automatic: 'je bespaart, u bespaart, besparing*, bespaard, staffelkorting',
  giftCard: 'cadeau kaart*, cadeau bon*, kado bon*, geschenk kaart*, geschenk bon*',
  otherCode: 'klant nummer, lid nummer, personeels*, medewerker*, punten, kaart nummer',
  otherField:
    'post code, beveiligings code, verificatie*, telefoon*, wachtwoord, zoek*, nieuwsbrief*, aantal, *adres, huis nummer, voornaam, achternaam',

  apply: 'toepassen, pas toe, toevoegen, voeg toe, inwisselen, verzilver*, activeren, activeer, gebruik, gebruiken',
  proceed: 'ok, verzenden, bevestig*, opslaan, bijwerken, controleer, invoeren',
  pay: 'bestel*, betaal*, betalen, betaling, kopen, koop, afrekenen, afronden, verder, doorgaan, volgende',
  remove: 'verwijder*, wissen',
  close: 'sluit*, annuleren, begrepen',
  yes: 'ja, ok, bevestig*',

  toPay: 'te betalen, totaalbedrag, eindtotaal, totaalprijs, totale prijs',
  total: 'totaal, bedrag',
  subtotal: 'sub totaal, totaal artikelen, totaal producten',
  shipping: 'verzend*, verzending, bezorg*, levering',
  free: 'gratis',
  tax: 'btw, belasting*',
  including: 'incl, inclusief, met',
  excluding: 'excl, exclusief, zonder',
  ofWhich: 'waarvan',
  notTotal: 'maand*, termijn*, *gewicht, punten, aantal',

  accepted: 'toegepast, toegevoegd, geactiveerd, verzilverd, ingewisseld, gelukt',
  negation: 'niet, geen',
  rejected:
    'ongeldig*, niet geldig*, niet meer, verlopen, bestaat niet, niet gevonden, onbekend*, onjuist*, niet herkend, klopt niet, al gebruikt',
  failed: 'kan niet, kon niet, mislukt, misgegaan, ging iets mis, niet van toepassing, niet toegepast, niet gelukt',
  minimum: 'minimum*, minima*, minstens, ten minste',
  conflict: 'combineren, gecombineerd, in combinatie, maar één, slechts één, al toegepast, al toegevoegd, al een',
  limited: 'te veel, te vaak, tijdelijk geblokkeerd, geen robot',
  advertLead: 'met, gebruik, vul',

  ordered: `bedankt voor je bestelling, bedankt voor uw bestelling, bedankt voor je aankoop, bedankt voor uw aankoop,
    bestelling is ontvangen, bestelling is geplaatst, bestelling is bevestigd`,
  receipt: 'orderbevestiging, bestelling ontvangen',
};
