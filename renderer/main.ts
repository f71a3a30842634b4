import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './app/App.vue';
import { useApp } from './app/store.ts';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { showError } from './ui/toasts.ts';

const app = createApp(App).use(createPinia());
// Whatever fails, the user is told why, and the window carries on.
app.config.errorHandler = showError;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});

await useApp().start();
app.mount('#app');
