import './ui/common/base';
import { Fragment, h, render } from 'preact';
import { App } from './ui/App';
import { UpdateOffer } from './ui/install/UpdateOffer';
import { keepForOffline } from './ui/install/updates';

render(h(Fragment, {}, h(App, {}), h(UpdateOffer, {})), document.body);
if (import.meta.env.PROD) keepForOffline();
