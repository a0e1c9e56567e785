// Opens the source at a value.

import { BUNDLED } from "../file_names";
import { type Place, selection } from "../state/kit";
import { goTo } from "../state/route";
import { GlyphButton } from "../widgets/Glyph";
import { t } from "../words";

export function SourceButton({ place }: { place: Place }) {
  const show = () => {
    selection.value = place;
    goTo({ area: "source" });
  };
  return (
    <GlyphButton
      glyph="source"
      label={t("Show in the source")}
      disabled={place.file.startsWith(BUNDLED)}
      onClick={show}
    />
  );
}
