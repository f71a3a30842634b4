import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { INPUTS, type Call, type Events, type Handlers, type Reply } from '../../shared/api.ts';
import { explain } from '../library/library.ts';
import { currentWindow } from './window.ts';

export type AllHandlers = Handlers & { drop(path: string): Promise<number | null> };

export function serve(handlers: AllHandlers): void {
  ipcMain.handle('call', (event, name: Call, input: unknown) =>
    reply(event, () => {
      if (!Object.hasOwn(INPUTS, name)) throw new Error(`There is no call named ${name}.`);
      return handlers[name](INPUTS[name].parse(input) as never);
    }),
  );
  ipcMain.handle('drop', (event, path: unknown) => reply(event, () => handlers.drop(z.string().min(1).parse(path))));
}

export function emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void {
  currentWindow()?.webContents.send(`event:${event}`, payload);
}

async function reply({ senderFrame }: IpcMainInvokeEvent, work: () => unknown): Promise<Reply<unknown>> {
  try {
    if (!senderFrame || senderFrame !== currentWindow()?.webContents.mainFrame) throw new Error('Unknown sender.');
    return { value: await work() };
  } catch (error) {
    return { error: error instanceof z.ZodError ? z.prettifyError(error) : explain(error) };
  }
}
