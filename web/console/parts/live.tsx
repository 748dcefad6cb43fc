import { createClient, type ExecutionResult } from 'graphql-sse';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { stringifyDocument, type TypedDocumentNode } from 'urql';
import type { Variables } from '../../kit/client.ts';
import { Badge } from '../../kit/notice.tsx';

const PAUSE_MS = 2000;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
const streams = createClient({ url: '/graphql', retryAttempts: 0 });

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

interface LiveProps<Vars extends Variables> {
  subscription: TypedDocumentNode<unknown, Vars>;
  variables: NoInfer<Vars>;
  /** Called after each burst of events, at most once in two seconds. */
  onChange(): void;
}

/**
 * Follows a subscription, and starts it again however it ends.
 * A hidden tab lets go, because over HTTP/1.1 all tabs share six connections.
 */
export function Live<Vars extends Variables>({ subscription, variables, onChange }: LiveProps<Vars>): ReactNode {
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [isLive, setLive] = useState(false);
  const changed = useEffectEvent(onChange);
  const request = JSON.stringify({ query: stringifyDocument(subscription), variables });

  useEffect(() => {
    if (isHidden) return undefined;
    let isWanted = true;
    let isDue = false;
    let unsubscribe = subscribe();

    function subscribe(): () => void {
      return streams.subscribe(JSON.parse(request), { next, error: ended, complete: ended });
    }
    async function next({ errors }: Pick<ExecutionResult, 'errors'>): Promise<void> {
      setLive(!errors);
      if (errors || isDue) return;
      isDue = true;
      await pause();
      isDue = false;
      changed();
    }
    async function ended(): Promise<void> {
      setLive(false);
      await pause();
      if (isWanted) unsubscribe = subscribe();
    }

    return () => {
      isWanted = false;
      unsubscribe();
    };
  }, [request, isHidden]);

  return <Badge tone={isLive ? 'good' : 'neutral'}>{isLive ? 'Live' : 'Connecting'}</Badge>;
}
