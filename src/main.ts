import './ui/common/base';
import { Fragment, h, render } from 'preact';
import { App } from './ui/App';
import { headStart } from './ui/headStart';
import { UpdateOffer } from './ui/install/UpdateOffer';
import { keepForOffline } from './ui/install/updates';

document.querySelector('.unstarted')?.remove();
render(h(Fragment, {}, h(App, {}), h(UpdateOffer, {})), document.body);
headStart();
if (import.meta.env.PROD) keepForOffline();
