/** Strokes on a grid of 16. */
const PATHS = {
  check: 'M2.5 8.5l3.5 3.5 7.5-8.5',
  cross: 'M3.5 3.5l9 9m0-9l-9 9',
  edit: 'M2.5 13.5l.8-3.3 8-8 2.5 2.5-8 8zM9.5 4l2.5 2.5',
  adopt: 'M8 13.5v-11M3.5 7L8 2.5 12.5 7',
  pin: 'M5.5 2h5M6.5 2v4.5L4 9.5h8l-2.5-3V2M8 9.5V14',
  info: 'M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM8 7v4.5M8 4.5v1',
  warning: 'M8 2l6.5 11.5h-13zM8 6v4M8 11v1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
