// The page's own small line icons, and the buttons that show one.

const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  erase: "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5m3-5v5",
  source: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
  play: "M8 5v14l11-7z",
  select: "M6 3v16l4.5-4 2.7 6 2.5-1.1-2.7-5.9H19z",
  room: "M4 5h16v14H4z",
  round: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16",
  polygon: "M4 9l8-5 8 4-2 12H7z",
  cave: "M5 8l4-3 3 2 5-2 3 5-2 3 2 4-5 3-4-2-5 1-2-5 2-3z",
  corridor: "M3 5h15v15M3 11h9v9",
  wall: "M4 20 20 4M3 17l4 4M17 3l4 4",
  door: "M2 12h5m10 0h5M7 8.5h10v7H7z",
  furniture: "M4 10h16v9H4zM4 10c0-3 2-5 5-5h6c3 0 5 2 5 5M12 10v4",
  note: "M5 4h14v12l-4 4H5zM8.5 9h7m-7 4h4",
  secret: "M3 12c5-7 13-7 18 0-5 7-13 7-18 0M5 20 19 4",
  brush: "M20 4 10 14M10 14c-4-1-4 4-7 5 4 2 9 0 7-5",
  box: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
  ramp: "M3 19h18V6z",
  stairs: "M3 20v-5h6v-5h6V5h6v15z",
  tower: "M7 21V4h2.5v2.5h1.25V4h2.5v2.5h1.25V4H17v17z",
  house: "M4 11l8-7 8 7M6 10v10h12V10M10.5 20v-5h3v5",
  bridge: "M2 8h20v10h-4c0-7-12-7-12 0H2z",
};
export type GlyphName = keyof typeof PATHS;
export const isGlyphName = (name: string): name is GlyphName => name in PATHS;

export const Glyph = ({ name }: { name: GlyphName }) => (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export function GlyphButton(props: { glyph: GlyphName; label: string; onClick: () => void; disabled?: boolean }) {
  const { glyph, label, ...rest } = props;
  return (
    <button type="button" class="glyph-button" title={label} aria-label={label} {...rest}>
      <Glyph name={glyph} />
    </button>
  );
}
