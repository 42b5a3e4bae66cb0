export const PRIVACY_POLICY = {
  en: {
    title: 'Privacy Policy',
    content: `This text is a template for the operator's lawyer to review, complete and publish as a new version before launch. It is not legal advice. Words in [brackets] must be filled in.

## 1. Who is responsible
[Company name and address] decides how your data is used, under Cameroon's Law 2024/017 on personal data and, if you live in the European Union, the GDPR. Write to [privacy contact] about anything on this page.

## 2. What we collect
Your account: email address, name, and what you add to your profile. Your requests: the details of the record, the files you upload, such as an identity document, your shipping address and your messages. Your payments: amounts, references and the paying phone number. Your sign-ins: time, IP address and kind of device. Agents also give identity documents and guarantors. If you use Google to sign in, Google gives us your name, email address and account identifier.

## 3. Why we use it
To obtain and deliver your document and to hold and refund your payment, which our contract with you requires. To keep accounts, which the law requires. To prevent fraud and protect your account, which is our legitimate interest. We do not sell your data or use it for advertising.

## 4. Other people's data
If you order a document about someone else, you confirm that you are entitled to give us their details.

## 5. Who sees it
Before taking a request, an agent sees its type, town, due date and pay, with your first name and last initial. The assigned agent sees the details and files, until they are replaced or 30 days after the request is settled. Our administrators see what their work needs, and their actions are logged. The issuing office, the courier, and our payment, email, SMS and hosting providers [list them] receive what their part needs.

## 6. Where it goes
Your request is carried out in Cameroon, and our servers are in [country]. Transfers between countries rely on [safeguards].

## 7. How long we keep it
Account data: while your account exists. Requests and files: [period] after settlement. Accounting records: [legal period].

## 8. Your rights
You may ask for a copy of your data, have it corrected or erased, object to or restrict its use, and withdraw your consent. Erasure waits until no request or payment is open, and does not cover records that the law makes us keep. You may complain to the data protection authority of Cameroon or of your country.

## 9. Cookies and security
We use cookies only to sign you in, and your browser's storage only to make the site work. Passwords are stored as hashes, and files open only through links that expire. You can add a second factor in your profile.

## 10. Changes
When this policy changes, we ask you to accept the new version before your next request.`,
  },
  fr: {
    title: 'Politique de confidentialité',
    content: `Ce texte est un modèle que l’avocat de l’exploitant doit relire, compléter et publier comme nouvelle version avant le lancement. Ce n’est pas un conseil juridique. Les mentions entre [crochets] sont à compléter.

## 1. Responsable du traitement
[Raison sociale et adresse] décide de l’usage de vos données, conformément à la loi camerounaise n° 2024/017 sur les données personnelles et, si vous résidez dans l’Union européenne, au RGPD. Pour toute question sur cette page, écrivez à [contact pour les données personnelles].

## 2. Données collectées
Votre compte : adresse e-mail, nom et ce que vous ajoutez à votre profil. Vos demandes : les détails de l’acte, les fichiers envoyés, comme une pièce d’identité, votre adresse de livraison et vos messages. Vos paiements : montants, références et numéro du payeur. Vos connexions : heure, adresse IP et type d’appareil. Les agents fournissent aussi des pièces d’identité et des garants. Si vous vous connectez avec Google, Google nous transmet votre nom, votre adresse e-mail et l’identifiant de votre compte.

## 3. Finalités
Obtenir et livrer votre document, conserver et rembourser votre paiement, comme l’exige notre contrat. Tenir la comptabilité, comme l’exige la loi. Prévenir la fraude et protéger votre compte, ce qui relève de notre intérêt légitime. Nous ne vendons pas vos données et ne les utilisons pas à des fins publicitaires.

## 4. Données de tiers
Si vous commandez un document concernant une autre personne, vous confirmez avoir le droit de nous transmettre ses informations.

## 5. Destinataires
Avant de prendre une demande, un agent en voit le type, la ville, l’échéance et la rémunération, avec votre prénom et l’initiale de votre nom. L’agent désigné voit les détails et les fichiers, jusqu’à son remplacement ou 30 jours après le règlement de la demande. Nos administrateurs voient ce que leur travail exige, et leurs actions sont consignées. L’administration émettrice, le transporteur et nos prestataires de paiement, d’e-mail, de SMS et d’hébergement [à énumérer] reçoivent ce qui leur est nécessaire.

## 6. Transferts
Votre demande est exécutée au Cameroun, et nos serveurs se trouvent en [pays]. Les transferts entre pays reposent sur [garanties].

## 7. Durées de conservation
Données du compte : tant que le compte existe. Demandes et fichiers : [durée] après le règlement. Pièces comptables : [durée légale].

## 8. Vos droits
Vous pouvez demander une copie de vos données, leur rectification ou leur effacement, vous opposer à leur usage ou le limiter, et retirer votre consentement. L’effacement attend qu’aucune demande ni aucun paiement ne soit en cours, et ne couvre pas les pièces que la loi nous oblige à garder. Vous pouvez saisir l’autorité de protection des données du Cameroun ou de votre pays.

## 9. Cookies et sécurité
Nous n’utilisons des cookies que pour vous connecter, et le stockage de votre navigateur que pour faire fonctionner le site. Les mots de passe sont conservés sous forme d’empreintes, et les fichiers ne s’ouvrent que par des liens qui expirent. Vous pouvez ajouter un second facteur dans votre profil.

## 10. Modifications
Quand cette politique change, nous vous demandons d’accepter la nouvelle version avant votre prochaine demande.`,
  },
};
