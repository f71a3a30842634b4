import type { Bridge, Call, Input, Output, Reply } from '../../shared/api.ts';

const { bridge } = window as unknown as { bridge: Bridge };

/** A promise that went back over the bridge would fail in the preload's world, where nobody would be told. */
export const on: Bridge['on'] = (event, listener) => bridge.on(event, (payload) => void listener(payload));

export async function call<Name extends Call>(
  name: Name,
  ...[input]: Input<Name> extends undefined ? [] : [Input<Name>]
): Promise<Output<Name>> {
  // Vue's proxies can't be cloned, and every input is plain JSON.
  return unwrap(await bridge.call(name, input && JSON.parse(JSON.stringify(input))));
}

export async function drop(file: File): Promise<number | null> {
  return unwrap(await bridge.drop(file));
}

function unwrap<Value>(reply: Reply<Value>): Value {
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}
