import { LanguageModel, sayAnything } from '../../adapters/language-model.ts';
import { addressIn } from '../../adapters/mail/mailer.ts';
import { smtpMailer } from '../../adapters/mail/smtp.ts';
import type { Engine } from '../../adapters/translation/engine.ts';
import { Viator } from '../../adapters/viator/viator.ts';
import { pushContact } from '../../adapters/web-push.ts';
import { chooseEngine } from '../choose-engine.ts';
import type { Config } from '../config.ts';
import { cannot } from '../start-error.ts';
import { type Check, type Finding, note, ok, problem } from './finding.ts';

async function checkMail({ smtpUrl, mailFrom }: Config, to: string | undefined): Promise<Finding> {
  if (!smtpUrl) return (to ? problem : note)('None is sent. Set SMTP_URL.');
  const mailer = smtpMailer(smtpUrl, mailFrom);
  const failure = await mailer.problem();
  if (failure) return problem(`Check SMTP_URL. ${failure}`);
  if (!to)
    return ok(`The server takes mail from ${mailer.address}. Add --mail ADDRESS to send one.`);
  const mail = { to, subject: 'Porchlight can send mail', text: 'Sent by porchlight doctor.' };
  await mailer.send(mail, { isAwaited: true }).catch(cannot(`mail ${to}`));
  return ok(`Sent to ${to}. See that it arrives, and not as spam.`);
}

async function checkPush({ publicUrl, mailFrom }: Config): Promise<Finding> {
  if (!publicUrl.startsWith('https:'))
    return note('Phones get none until PUBLIC_URL starts with https://.');
  const contact = pushContact(publicUrl, addressIn(mailFrom));
  return ok(`Push services are given ${contact ?? "each user's own address"} as the contact.`);
}

async function checkLanguageModel(model: LanguageModel): Promise<Finding> {
  await sayAnything((prompt) => model.stream(prompt)).catch(
    cannot('get a reply. Check the LLM_ settings'),
  );
  return ok(`${model.name} answers.`);
}

async function checkViator(viator: Viator): Promise<Finding> {
  await viator
    .destinations()
    .catch(cannot('list destinations. Check VIATOR_API_KEY and VIATOR_BASE_URL'));
  return ok('It takes the key.');
}

async function checkEngine(engine: Engine): Promise<Finding> {
  const [text] = await engine
    .translate(['Good morning'], 'en', 'es')
    .catch(cannot('translate. Check the TRANSLATE_ or DEEPL_ settings'));
  return ok(`"Good morning" is "${text}" in Spanish.`);
}

export function serviceChecks(config: Config, mailTo: string | undefined): Check[] {
  const { llm, llmTimeoutMs: timeoutMs, viatorUrl, viatorApiKey } = config;
  const checks: Check[] = [
    ['Mail', () => checkMail(config, mailTo)],
    ['Push', () => checkPush(config)],
  ];
  if (llm)
    checks.push([
      'Language model',
      () => checkLanguageModel(new LanguageModel({ ...llm, timeoutMs })),
    ]);
  const engine = chooseEngine(config);
  if (engine) checks.push(['Translation', () => checkEngine(engine)]);
  if (viatorApiKey) checks.push(['Viator', () => checkViator(new Viator(viatorUrl, viatorApiKey))]);
  return checks;
}
