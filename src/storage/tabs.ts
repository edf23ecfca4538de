// News for the game's other tabs. This tab's own listeners hear it too.

export function announce(channel: string, news: unknown) {
  const sender = new BroadcastChannel(channel);
  sender.postMessage(news);
  sender.close();
}

/** Gives the way to stop listening. */
export function listenTo<News>(channel: string, onNews: (news: News) => void) {
  const receiver = new BroadcastChannel(channel);
  receiver.onmessage = ({ data }) => onNews(data);
  return () => receiver.close();
}
