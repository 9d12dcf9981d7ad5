import type { Vocabulary } from './vocabulary.ts';

export const fi: Vocabulary = {
  code: 'alennus koodi*, kampanja koodi*, etu koodi*, tarjous koodi*, ale koodi*, promo koodi*, *kuponki*, *kupongi*, arvo koodi*',
  voucher: '*seteli*',
  anyCode: 'koodi*',
  discount: '*alennu*, kampanja*, *tarjous*, *etu, edut',
  audience: 'jäsen*, tervetulo*, opiskelija*, kanta asiak*, uutiskirje*',
  automatic: 'säästät, säästö*, säästit, jäsenhinta*',
  giftCard: 'lahja kort*',
  otherCode: 'jäsen numero*, asiakas numero*, henkilökun*, pisteet, kortin numero, viite*',
  otherField:
    'ovi koodi*, posti numero*, turva koodi*, vahvistus koodi*, sähköposti*, puhelin*, salasana*, hae, haku, uutiskirje*, määrä, *osoite, *nimi, henkilötunnus',

  apply: 'käytä, aktivoi, lunasta, lisää, hyödynnä',
  proceed: 'ok, lähetä, vahvista, tallenna, päivitä, tarkista, hyväksy, syötä',
  pay: 'maksa*, maksu*, osta, tilaa, tilau*, kassalle, jatka, seuraava, siirry',
  remove: 'poista, tyhjennä, kumoa',
  close: 'sulje, peruuta, selvä',
  yes: 'kyllä, ok, vahvista',

  toPay: 'maksettava*, loppusumma*, kokonaissumma*, kokonaishinta*, kaikki yhteensä, tilaus yhteensä, tilauksen summa',
  total: 'yhteensä, summa, yht, yhteishinta, yhteissumma',
  subtotal: 'väli summa, tuotteet, tuotteiden, ostokset',
  shipping: 'toimitus, toimitusku*, toimitusmaksu*, toimitustapa, postikulu*, rahti',
  free: 'ilmainen, maksuton',
  tax: 'alv, vero, verot, verojen, arvonlisävero*',
  including: 'sis, sisältää, sisältäen',
  excluding: 'ilman, veroton, ennen',
  ofWhich: 'josta, osuus',
  notTotal: 'kk, kuukau*, osamaksu*, *paino, pisteet, luoto*, luotto*, korko',

  accepted: 'lisätty, lisättiin, aktivoitu, lunastettu, hyväksytty, käytössä, onnistui',
  negation: 'ei',
  rejected:
    'virheelli*, ei ole voimassa, ei ole enää, vanhentunut, ei löy*, ei kelpaa, ei ole kelvollinen, ei ole olemassa, väärä, tuntematon, jo käytetty',
  failed: 'ei voi*, epäonnistui, ei onnistu*, ei koske, meni pieleen, ei käytössä',
  minimum: 'vähimmäis*, minimi*, vähintään',
  conflict: 'ei voi yhdistää, yhdessä, vain yhden, vain yksi, vain yhtä, jo käytössä, jo lisätty',
  limited: 'liian monta, liian useita, liikaa, odota hetki',
  advertLead: 'koodilla, alennuskoodilla, etukoodilla, kampanjakoodilla, käytä, syötä',

  ordered: 'kiitos tilauksesta*, kiitos ostoksesta*, tilauksesi on vastaanotettu, tilauksesi on vahvistettu',
  receipt: 'tilausvahvistus, tilaus vastaanotettu',
};
