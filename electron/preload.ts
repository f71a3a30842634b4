import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../shared/api.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  on: (event, listener) => void ipcRenderer.on(`event:${event}`, (_, payload) => listener(payload)),
  drop: (file) => ipcRenderer.invoke('drop', webUtils.getPathForFile(file as File)),
};

contextBridge.exposeInMainWorld('bridge', bridge);
