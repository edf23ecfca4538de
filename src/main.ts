import '@fontsource/barlow/latin-500.css';
import '@fontsource/barlow/latin-600.css';
import '@fontsource/barlow-condensed/latin-600.css';
import '@fontsource/barlow-condensed/latin-700.css';
import './ui/common/theme.css';
import { Fragment, h, render } from 'preact';
import { App } from './ui/App';
import { UpdateOffer } from './ui/install/UpdateOffer';
import { keepForOffline } from './ui/install/updates';

render(h(Fragment, {}, h(App, {}), h(UpdateOffer, {})), document.body);
if (import.meta.env.PROD) keepForOffline();
