import type { z } from 'zod';
import { HOUR } from '../../clock.ts';
import { refuse } from '../../errors.ts';
import type { ImportReport } from '../../import-report.ts';
import { bucketOf, KEPT_BUCKETS } from '../buckets.ts';
import type { Mining } from '../service.ts';
import type { Replacements } from './applying.ts';
import {
  type EventType,
  FIELDS,
  magnitudeRule,
  type PoolEvent,
  poolEvent,
  type Records,
  type RecordType,
  recordEvents,
  senderShape,
} from './events.ts';
import { numberRule, type Rule, timeRule, wordRule } from './fields.ts';
import type { RawEvent, Sender } from './senders.ts';
import { ENTRY_KINDS, WorkLog } from './work-log.ts';

const MAX_RECORDS = 100_000;
const MAX_AHEAD_MS = HOUR;

const typeRule = wordRule(Object.keys(FIELDS) as EventType[]);
const resultRule = wordRule(['accepted', 'stale', 'invalid']);
const countRule = numberRule(1, 1e9, { isWhole: true });
const difficultyRule = numberRule(1e-30, 1e40);

export function refuseEvent(line: number, field: string, problem: string): never {
  return refuse('INVALID_INPUT', `Line ${line}, ${field}: ${problem}.`, { field });
}

function check<Value>(rule: Rule<Value>, value: unknown, line: number, field: string): Value {
  return rule.read(value) ?? refuseEvent(line, field, rule.expected);
}

/** Unknown fields are ignored, but one in another spelling would silently get its default. */
function checkSpelling(type: EventType, event: RawEvent, line: number): void {
  for (const given of Object.keys(event)) {
    if (FIELDS[type].includes(given)) continue;
    const plain = given.toLowerCase().replace(/[-_ ]/g, '');
    const meant = FIELDS[type].find((field) => field.toLowerCase() === plain && !(field in event));
    if (meant) refuseEvent(line, meant, 'expected this field in exactly this spelling');
  }
}

function parseObject(text: string): RawEvent | null {
  try {
    return text.startsWith('{') ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

function parse<Value>(type: EventType, shape: z.ZodType<Value>, event: RawEvent, line: number): Value {
  checkSpelling(type, event, line);
  const { data, error } = shape.safeParse(event);
  const [issue] = error?.issues ?? [];
  return issue ? refuseEvent(line, issue.path.join('.').slice(0, 100), issue.message) : (data as Value);
}

/** Checked events that will be stored together, or not at all. Every feed fills one and hands it to `commitBatch`. */
export class EventBatch {
  readonly pools: PoolEvent[] = [];
  readonly records: Records = { block: [], reward: [], payout: [], price: [], network: [] };
  readonly work: WorkLog;
  /** The first line that names each coin. */
  readonly coins = new Map<string, number>();
  events = 0;
  /** Shares and hashrates that are too old to keep. */
  expired = 0;
  readonly #clock: Mining['clock'];
  readonly #oldestBucket: number;
  #latestTime = 0;
  #recordCount = 0;

  /** A batch that follows another of the same feed takes over its work log. */
  constructor({ clock }: Pick<Mining, 'clock'>, previous?: EventBatch) {
    this.work = previous?.work ?? new WorkLog();
    this.work.clear();
    this.#clock = clock;
    this.#oldestBucket = bucketOf(clock.now()) - KEPT_BUCKETS;
  }

  /** Whether it holds as much as memory should. */
  get isFull(): boolean {
    return this.work.isFull || this.#recordCount >= MAX_RECORDS;
  }

  /** Counts the batch's events in `report`, once it is stored. */
  addTo(report: ImportReport, { changed, unchanged }: Replacements): void {
    report.added += this.events - this.expired - changed - unchanged;
    report.changed += changed;
    report.unchanged += unchanged;
  }

  /** Adds a trimmed line of JSON, as `add` does its value. */
  addLine(text: string, line: number): EventType {
    const event =
      parseObject(text) ?? refuse('INVALID_INPUT', `Line ${line}: expected one whole JSON object on each line.`);
    return this.add(event, line);
  }

  /** Adds an event, or refuses it and stays as it was. `line` is for the refusal. */
  add(value: object, line: number): EventType {
    const event = value as RawEvent;
    const type = check(typeRule, event.type, line, 'type');
    if (type === 'share') this.#addShare(event, line);
    else if (type === 'hashrate') this.#addHashrate(event, line);
    else this.#addRecord(type, event, line);
    this.events++;
    return type;
  }

  #addShare(event: RawEvent, line: number): void {
    const time = this.#pastTime(event, line);
    const difficulty = check(difficultyRule, event.difficulty, line, 'difficulty');
    const count = check(countRule, event.count ?? 1, line, 'count');
    const kind = ENTRY_KINDS[check(resultRule, event.result ?? 'accepted', line, 'result')];
    const sender = this.#senderOf('share', event, line);
    const bucket = bucketOf(time);
    if (bucket < this.#oldestBucket) this.expired++;
    else this.work.addShares(sender, time, bucket, kind, difficulty, count);
  }

  #addHashrate(event: RawEvent, line: number): void {
    const bucket = bucketOf(this.#pastTime(event, line));
    const hashrate = check(magnitudeRule, event.hashrate, line, 'hashrate');
    const updatedAt = (event.updatedAt ?? null) === null ? 0 : check(timeRule, event.updatedAt, line, 'updatedAt');
    const sender = this.#senderOf('hashrate', event, line);
    if (bucket < this.#oldestBucket) this.expired++;
    else this.work.add(sender, bucket, ENTRY_KINDS.reported, hashrate, updatedAt);
  }

  #addRecord(type: RecordType | 'pool', event: RawEvent, line: number): void {
    const shape = type === 'pool' ? poolEvent : recordEvents[type];
    const record = parse<{ coin: string }>(type, shape, event, line);
    // A reading from the future would stay the latest until its time has come.
    if (type === 'price' || type === 'network') this.#pastTime(event, line);
    ((type === 'pool' ? this.pools : this.records[type]) as unknown[]).push(record);
    this.#noteCoin(record.coin, line);
    this.#recordCount++;
  }

  #pastTime(event: RawEvent, line: number): number {
    const time = check(timeRule, event.time, line, 'time');
    if (time > this.#latestTime) this.#latestTime = this.#clock.now() + MAX_AHEAD_MS;
    return time <= this.#latestTime ? time : refuseEvent(line, 'time', 'it is more than an hour in the future');
  }

  #senderOf(type: EventType, event: RawEvent, line: number): Sender {
    const known = this.work.senders.find(event);
    if (known) return known;
    const sender = this.work.senders.add(event, parse(type, senderShape, event, line));
    this.#noteCoin(sender.description.coin, line);
    return sender;
  }

  #noteCoin(coin: string, line: number): void {
    if (!this.coins.has(coin)) this.coins.set(coin, line);
  }
}
