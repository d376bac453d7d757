import type { ConcernSet } from '../concern';

export const mobileApps: ConcernSet = {
  id: 'mobile-apps',
  kind: 'vehicle',
  trigger:
    /\b(an?|my|new) (\w+ )?(mobile|ios|android|iphone|phone) app\b|^(mobile|ios|android|iphone) app\b|모바일 ?앱/,
  ideaOnly: true,
  concerns: [
    {
      id: 'stack',
      slot: 'groundwork',
      only: 'greenfield',
      topic: 'Platform',
      text: 'On which phones must it run, and with what is it built?',
      why: "One code base for both saves work, and costs some of each platform's features.",
      options: [
        'The app runs on iOS and Android, and is written in TypeScript with React Native',
        'The app runs on iOS and Android, and is written in Dart with Flutter',
        'The app runs on iOS, and is written in Swift',
        'The app runs on Android, and is written in Kotlin',
      ],
      settledBy: /\b(react native|expo|flutter|swift(ui)?|kotlin|compose)\b/,
    },
    {
      id: 'storage',
      slot: 'rule',
      topic: 'Storage',
      text: 'Does the data live on the phone, or on a server?',
      why: 'A server brings accounts, costs and a state with no signal.',
      options: [
        'Data stays on the phone, and the app works with no connection and no account',
        'Data lives on a server, and the app shows the last loaded state when there is no connection',
      ],
      settledBy: /\b(offline|on the (phone|device)|server|backend|firebase|supabase)\b/,
    },
    {
      id: 'interrupted',
      slot: 'edge',
      topic: 'Interruption',
      text: 'What if the system closes the app in the middle of something?',
      why: 'Phones do that whenever memory is short.',
      options: [
        'After the system has closed the app, it reopens with all that was entered',
        'After the system has closed the app, it reopens on its first screen with all that was saved',
      ],
    },
  ],
};
