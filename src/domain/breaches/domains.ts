import type { Selectable } from 'kysely';
import type { Transaction } from '../../storage/store.ts';
import { recordAct } from '../accounts/acts.ts';
import { userWithEmail } from '../accounts/users.ts';
import { type Caller, requireAdmin, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { randomSecret } from '../secrets.ts';
import { requireDomain } from './account.ts';
import type { LocalBreaches } from './service.ts';
import type { BreachTables, DomainProof } from './tables.ts';

export const MAX_DOMAINS = 100;

/** A domain that a user has added. It gives them nothing until they prove control of it. */
export interface OwnedDomain {
  readonly id: number;
  readonly userId: number;
  readonly name: string;
  readonly txtRecord: string;
  readonly proof: DomainProof | null;
  readonly proofEndsAt: number | null;
  readonly pwnCount: number | null;
  readonly pwnCountExcludingSpamLists: number | null;
  readonly pwnCountAtLastRenewal: number | null;
}

/** That the user with this email controls this domain. */
interface Claim {
  readonly domain: string;
  readonly user: string;
}

export function toDomain(row: Selectable<BreachTables['breach_domains']>): OwnedDomain {
  return {
    id: row.id,
    userId: row.user_id,
    name: row.name,
    txtRecord: row.txt_record,
    proof: row.proof,
    proofEndsAt: row.proof_ends_at,
    pwnCount: row.breached,
    pwnCountExcludingSpamLists: row.breached_without_spam,
    pwnCountAtLastRenewal: row.breached_at_renewal,
  };
}

export function isProven({ clock }: LocalBreaches, { proof, proofEndsAt }: OwnedDomain): boolean {
  return proof !== null && (proofEndsAt === null || proofEndsAt > clock.now());
}

/** By name. */
export async function domainsOf({ store }: LocalBreaches, userId: number): Promise<OwnedDomain[]> {
  const rows = store.db.selectFrom('breach_domains').selectAll().where('user_id', '=', userId).orderBy('name');
  return (await rows.execute()).map(toDomain);
}

async function findDomain(
  { db }: Pick<Transaction<BreachTables>, 'db'>,
  userId: number,
  name: string,
): Promise<OwnedDomain | undefined> {
  const rows = db.selectFrom('breach_domains').selectAll().where('user_id', '=', userId).where('name', '=', name);
  return (await rows.execute()).map(toDomain)[0];
}

export async function provenDomain(breaches: LocalBreaches, userId: number, name: string): Promise<OwnedDomain> {
  const domain = await findDomain(breaches.store, userId, name);
  if (domain && isProven(breaches, domain)) return domain;
  return refuse('FORBIDDEN', 'Add the domain to your account and prove that you control it first.');
}

export function findOwnDomain(
  { store }: LocalBreaches,
  caller: Caller,
  text: string,
): Promise<OwnedDomain | undefined> {
  return findDomain(store, requireUser(caller).id, requireDomain(text));
}

export async function ownDomain(breaches: LocalBreaches, caller: Caller, text: string): Promise<OwnedDomain> {
  const domain = await findOwnDomain(breaches, caller, text);
  return domain ?? refuse('NOT_FOUND', 'You have not added that domain.', { field: 'domain' });
}

export function listOwnDomains(breaches: LocalBreaches, caller: Caller): Promise<OwnedDomain[]> {
  return domainsOf(breaches, requireUser(caller).id);
}

async function ensureDomain(tx: Transaction<BreachTables>, userId: number, name: string): Promise<OwnedDomain> {
  await tx.lock(`domains of ${userId}`);
  const existing = await findDomain(tx, userId, name);
  if (existing) return existing;
  const held = await tx.db.selectFrom('breach_domains').select('id').where('user_id', '=', userId).execute();
  if (held.length >= MAX_DOMAINS)
    refuse('CONFLICT', `A user holds at most ${MAX_DOMAINS} domains.`, { field: 'domain' });
  const values = { user_id: userId, name, txt_record: randomSecret('hexgate-verification=') };
  return toDomain(await tx.db.insertInto('breach_domains').values(values).returningAll().executeTakeFirstOrThrow());
}

/** Adding a domain again changes nothing. Several users may each add and prove the same one. */
export async function addDomain({ store }: LocalBreaches, caller: Caller, text: string): Promise<OwnedDomain> {
  const { id } = requireUser(caller);
  const name = requireDomain(text);
  return store.write((tx) => ensureDomain(tx, id, name));
}

async function deleteDomain({ store }: LocalBreaches, domain: OwnedDomain): Promise<OwnedDomain> {
  await store.write(({ db }) => db.deleteFrom('breach_domains').where('id', '=', domain.id).execute());
  return domain;
}

export async function removeDomain(breaches: LocalBreaches, caller: Caller, text: string): Promise<OwnedDomain> {
  return deleteDomain(breaches, await ownDomain(breaches, caller, text));
}

export async function removeDomainsOf({ store }: LocalBreaches, userId: number): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('breach_domains').where('user_id', '=', userId).execute());
}

/** The domain, as it is stored, and the user that an administrator names. */
async function admitVerdict(
  { accounts }: LocalBreaches,
  caller: Caller,
  { domain, user }: Claim,
): Promise<{ name: string; userId: number }> {
  requireAdmin(caller);
  return { name: requireDomain(domain), userId: (await userWithEmail(accounts, user)).id };
}

/** Takes the operator's word for proof. Resolves to the domain's name as it is stored. */
export async function vouchForDomain(breaches: LocalBreaches, caller: Caller, claim: Claim): Promise<string> {
  const { name, userId } = await admitVerdict(breaches, caller, claim);
  await breaches.store.write(async (tx) => {
    const { id } = await ensureDomain(tx, userId, name);
    const proof = { proof: 'operator', proof_ends_at: null, recheck_at: null } as const;
    await tx.db.updateTable('breach_domains').set(proof).where('id', '=', id).execute();
  });
  await recordAct(breaches.accounts, caller, 'domain.verify', `${name} for user ${userId}`);
  return name;
}

/** Takes a domain from a user, however they proved it. */
export async function withdrawDomain(breaches: LocalBreaches, caller: Caller, claim: Claim): Promise<string> {
  const { name, userId } = await admitVerdict(breaches, caller, claim);
  const domain = await findDomain(breaches.store, userId, name);
  await deleteDomain(breaches, domain ?? refuse('NOT_FOUND', `That user does not hold ${name}.`));
  await recordAct(breaches.accounts, caller, 'domain.withdraw', `${name} from user ${userId}`);
  return name;
}
