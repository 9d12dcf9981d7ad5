import type { Vocabulary } from './vocabulary.ts';

export const de: Vocabulary = {
  code: 'gutschein code*, rabatt code*, aktions code*, vorteils code*, promo code*, coupon*, rabatt gutschein*, aktions gutschein*, vorteils nummer, aktions nummer',
  voucher: 'gutschein*',
  anyCode: 'code, codes',
  discount: '*rabatt*, aktion*, *nachlass*, *vorteil*, *angebot*, ermäßigung*',
  audience: 'mitglied*, willkommen*, neukunde*, treue*, student*',
  automatic: 'sie sparen, du sparst, ersparnis, *ersparnis, gespart, mengenrabatt',
  giftCard: 'geschenk karte*, geschenk gutschein*, gutschein karte*, guthaben*, wertgutschein*',
  otherCode: 'kunden nummer, mitglieds nummer, mitarbeiter*, personal nummer, punkte, karten nummer, payback*',
  otherField:
    'postleitzahl, plz, sicherheits code, prüf nummer, prüf ziffer, bestätigungs code, passwort, suche*, anzahl, menge, *adresse, straße, vorname, nachname, artikel nummer',

  apply: 'einlösen, anwenden, hinzufügen, aktivieren, übernehmen, verwenden, anrechnen',
  proceed: 'ok, senden, absenden, bestätigen, speichern, aktualisieren, prüfen, eingeben',
  pay: '*bestell*, kaufen, kauf, *zahlen, zahlung*, kostenpflichtig*, zur kasse, weiter, abschließen, buchen',
  remove: 'entfernen, löschen',
  close: 'schließen, abbrechen, verstanden',
  yes: 'ja, ok, bestätigen',

  toPay:
    'zu zahlen*, zu bezahlen, gesamtsumme, gesamtbetrag, gesamtpreis, rechnungsbetrag, endbetrag, endsumme, zahlbetrag, gesamtkosten',
  total: 'gesamt, summe, insgesamt, bestellwert, bestellsumme, betrag',
  subtotal: 'zwischen summe, warenwert, artikelsumme, summe artikel, summe der artikel',
  shipping: 'versand*, lieferung, lieferkosten, porto',
  free: 'kostenlos*, gratis, *kostenfrei*',
  tax: 'mwst, ust, mehrwertsteuer, umsatzsteuer, steuer*',
  including: 'inkl, inklusive, einschließlich, mit',
  excluding: 'exkl, zzgl, ohne, netto*',
  ofWhich: 'davon, enthalten*',
  notTotal: 'monat*, mtl, rate, raten*, *gewicht, punkte, zins*, anzahl',

  accepted: 'eingelöst, hinzugefügt, angewendet, angewandt, aktiviert, erfolgreich',
  negation: 'nicht, kein*',
  rejected:
    'ungültig*, nicht gültig*, nicht mehr, abgelaufen, existiert nicht, nicht gefunden, gibt es nicht, unbekannt*, nicht bekannt, falsch*, nicht korrekt, bereits verwendet',
  failed:
    'konnte nicht, kann nicht, fehlgeschlagen, schiefgelaufen, gilt nicht, nicht anwendbar, nicht eingelöst, nicht angewendet',
  minimum: 'mindest*',
  conflict:
    'kombinierbar, kombiniert, zusammen mit, nur ein, nur einen, bereits ein*, bereits hinzugefügt, bereits aktiv*, bereits im',
  limited: 'zu viele, zu oft, vorübergehend gesperrt, kein roboter',
  advertLead: 'mit, nutze, verwende, nutzen sie',

  ordered: `dank für ihre bestellung, dank für deine bestellung, danke für ihre bestellung, danke für deine bestellung,
    dank für ihren einkauf, dank für deinen einkauf, bestellung ist eingegangen, bestellung wurde bestätigt`,
  receipt: 'bestellbestätigung, bestellung erhalten',
};
