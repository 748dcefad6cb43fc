import type { FastifyReply } from 'fastify';

/** Sends a domain value as JSON, and keeps the bytes for as long as the domain keeps that very value. */
export function encodeOnce<Value extends object>(
  toWire: (value: Value) => unknown,
): (reply: FastifyReply, value: Value) => FastifyReply {
  const encoded = new WeakMap<Value, Buffer>();
  return (reply, value) => {
    let bytes = encoded.get(value);
    if (!bytes) {
      bytes = Buffer.from(JSON.stringify(toWire(value)));
      encoded.set(value, bytes);
    }
    return reply.header('content-type', 'application/json; charset=utf-8').send(bytes);
  };
}
