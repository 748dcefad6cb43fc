import { type ReactNode, useRef, useState } from 'react';
import { Badge, Notice, type Tone } from '../../kit/notice.tsx';
import { ago, dateTime, words } from '../format.ts';
import { Icon } from './icon.tsx';

interface FactsProps {
  /** Each label and its value. One that has no value is left out. */
  of: Readonly<Record<string, ReactNode>>;
  /** `stats` are the headline figures of a page. */
  look?: 'facts' | 'stats';
}

export function Facts({ of, look = 'facts' }: FactsProps): ReactNode {
  const known = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    <dl className={look}>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Ago({ time }: { time: string }): ReactNode {
  return (
    <time dateTime={time} title={dateTime(time)}>
      {ago(time)}
    </time>
  );
}

export function Tags({ of }: { of: readonly string[] }): ReactNode {
  return (
    <span className="row tags">
      {[...new Set(of)].map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </span>
  );
}

const TONES: Readonly<Record<string, Tone>> = {
  ACTIVE: 'good',
  APPROVED: 'good',
  CONFIRMED: 'good',
  FINISHED: 'good',
  VERIFIED: 'good',
  WORKING: 'good',
  PENDING: 'warning',
  UNVERIFIED: 'warning',
  FAILED: 'bad',
  LAPSED: 'bad',
  ORPHANED: 'bad',
  REJECTED: 'bad',
};

export function Status({ of }: { of: string }): ReactNode {
  return <Badge tone={TONES[of]}>{words(of)}</Badge>;
}

/** The two ends of a hash or an address, which is how people compare them. */
export function Shortened({ text }: { text: string }): ReactNode {
  return <code title={text}>{text.length > 22 ? `${text.slice(0, 11)}…${text.slice(-8)}` : text}</code>;
}

export function Copyable({ text, label }: { text: string; label: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    getSelection()?.selectAllChildren(code.current as HTMLElement);
    // `navigator.clipboard` does not exist on a plain-HTTP origin.
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <span className="copyable">
      <code ref={code}>{text}</code>
      <button
        type="button"
        className="icon-button"
        aria-label={`${copied === text ? 'Copied' : 'Copy'} ${label}`}
        onClick={copy}
      >
        <Icon name={copied === text ? 'check' : 'copy'} />
      </button>
    </span>
  );
}

/** A secret that the server has just made, and keeps only as a hash. */
export function NewSecret({ secret, label }: { secret?: string | null; label: string }): ReactNode {
  return (
    secret && (
      <Notice tone="good">
        <p>Copy your new {label} now. It will not be shown again.</p>
        <Copyable text={secret} label={label} />
      </Notice>
    )
  );
}
