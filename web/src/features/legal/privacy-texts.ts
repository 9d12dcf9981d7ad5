import { defineTexts } from '../../lib/define-texts.ts';

export const usePrivacyTexts = defineTexts('privacy', {
  sv: {
    title: 'Integritetspolicy',
    updated: 'Senast uppdaterad {{date}}',
    text: `
# I korthet
Vi får inte veta var du handlar, och vi säljer aldrig uppgifter. Tillägget fungerar utan konto, och webbplatsen laddar ingenting från andra företag. {{company}} är personuppgiftsansvarigt för det lilla vi behandlar.

# Tillägget
Tillägget läser sidor i din webbläsare för att hitta kodfältet, summan och koder som butiken själv visar. Det sker på din enhet. Hela kodkatalogen hämtas med jämna mellanrum, likadant för alla, så ditt surfande ger inga anrop till oss.
Dina inställningar, dina egna koder och din sparhistorik stannar på enheten, och du kan rensa dem i tillägget. Koder som provas skickas till butiken, precis som om du hade skrivit in dem själv.
Något mer lämnar enheten bara om du själv slår på eller ber om det, till exempel att rapportera en butik. Då får du först se vad som skickas.

# Om du skapar ett konto
För att kunna ge dig kontot, alltså för att fullgöra vårt avtal med dig, sparar vi:
- namn, användarnamn, e-postadress och ett hashat lösenord
- när kontot skapades och när du har loggat in
- din plan, dina inställningar, din sparade totalsumma, dina poäng och din nivå
- koder och meddelanden som du skickar till oss
Användarnamnet är offentligt på topplistan. Det sparade beloppet är dolt tills du väljer att visa det. Namn och e-postadress ser bara du och våra administratörer.

# Kakor och lagring i webbläsaren
Webbplatsen använder webbläsarens lagring i tre kategorier. De två sista kräver ditt samtycke, som du kan ändra längst ned på varje sida.
- Nödvändiga: din inloggning, ditt språk, ditt tema, ditt val om kakor, var på sidan du var och om introt och nyhetsbrevsrutan har visats.
- Statistik: anonyma antal besök och klick, utan användare, enhet eller sidadress.
- Marknadsföring och affiliate: länkar till erbjudanden går via ett annonsnätverk, som kan sätta kakor när du klickar. Utan samtycke går de direkt till butiken.
Vi loggar varje val med tidpunkt och ett slumpat id från din webbläsare, för att kunna visa att vi har frågat. Loggen kopplas inte till ditt konto.

# Nyhetsbrevet
En adress som skrivs in i nyhetsbrevsrutan skickas inte till någon server och sparas inte.

# Vilka som hjälper oss
Konton och databas drivs hos Supabase, och vi anlitar leverantörer för webbhotell och e-post. Som på alla webbplatser ser deras servrar din IP-adress när du ansluter, och den kan stå i drift- och säkerhetsloggar, med stöd av vårt berättigade intresse av en säker tjänst. Köper du ett abonnemang hanterar Stripe betalningen, och vi ser aldrig ditt kortnummer.

# Hur länge vi sparar
- Kontouppgifter: tills kontot raderas, utom det som bokföringslagen kräver.
- Anonyma statistikhändelser: 90 dagar.
- Dagliga sammanställningar av statistik: 3 år.
- Loggen över samtycken: 3 år.

# Dina rättigheter
Du har rätt att få en kopia av dina uppgifter, att få dem rättade, raderade eller flyttade, att begränsa eller invända mot behandlingen och att ta tillbaka ett samtycke. Du kan också klaga hos Integritetsskyddsmyndigheten (IMY).
Skriv till adressen nedan, så svarar vi inom 30 dagar.`,
  },
  en: {
    title: 'Privacy policy',
    updated: 'Last updated {{date}}',
    text: `
# In short
We do not learn where you shop, and we never sell data. The extension works without an account, and the website loads nothing from other companies. {{company}} is the controller of the little that we process.

# The extension
The extension reads pages in your browser to find the code field, the total and codes that the store itself shows. That happens on your device. The whole catalogue of codes is fetched at intervals, the same for everyone, so your browsing causes no requests to us.
Your settings, your own codes and your savings history stay on the device, and you can clear them in the extension. Codes that are tried go to the store, just as if you had typed them yourself.
Anything more leaves the device only if you turn it on or ask for it, such as reporting a store. You are then shown what will be sent first.

# If you create an account
To provide the account, that is, to perform our contract with you, we keep:
- your name, username, e-mail address and a hashed password
- when the account was created and when you have signed in
- your plan, your settings, your total saved, your points and your level
- codes and messages that you send us
The username is public on the leaderboard. The amount saved is hidden until you choose to show it. Only you and our administrators see your name and e-mail address.

# Cookies and browser storage
The website uses the browser’s storage in three categories. The last two need your consent, which you can change at the bottom of every page.
- Necessary: your sign-in, language, theme and cookie choice, where on a page you were, and whether the intro and the newsletter box have been shown.
- Analytics: anonymous counts of visits and clicks, with no user, device or page address.
- Marketing and affiliate: links to deals pass through an advertising network, which may set cookies when you click. Without consent they go straight to the store.
We log each choice with its time and a random id from your browser, so that we can show that we asked. The log is not tied to your account.

# The newsletter
An address typed into the newsletter box is not sent to any server and is not kept.

# Who helps us
Accounts and the database run at Supabase, and we use providers for web hosting and e-mail. As on any website, their servers see your IP address when you connect, and it may appear in operations and security logs, based on our legitimate interest in a secure service. If you buy a subscription, Stripe handles the payment, and we never see your card number.

# How long we keep it
- Account details: until the account is deleted, except what bookkeeping law requires.
- Anonymous statistics events: 90 days.
- Daily summaries of statistics: 3 years.
- The consent log: 3 years.

# Your rights
You have the right to a copy of your data, to have it corrected, deleted or moved, to restrict or object to its processing, and to withdraw a consent. You can also complain to the Swedish Authority for Privacy Protection (IMY).
Write to the address below, and we will answer within 30 days.`,
  },
});
