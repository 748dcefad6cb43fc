import { z } from 'zod';
import { positionAfter } from '../../page.ts';
import type { ListRequest } from '../source.ts';

const POSITION = z.tuple([z.int(), z.string().regex(/^[^\0]*$/)]);

/** The rows to read for a page of a list that is ordered by time and id, newest first: one more than it shows. */
export type Window = [beforeTime: number, beforeId: string, limit: number, skip: number];

export function windowOf(request: ListRequest): Window {
  const [time, id] = positionAfter(request, POSITION) ?? [Number.MAX_SAFE_INTEGER, ''];
  return [time, id, request.first + 1, request.skip ?? 0];
}
