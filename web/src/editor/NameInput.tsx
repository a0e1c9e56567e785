// The name of a part or a room, which changes when the user has finished typing it.

import { t } from "../words";

export function NameInput({ name, onRename }: { name: string; onRename: (name: string) => void }) {
  const finish = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.value.trim() && input.value.trim() !== name) onRename(input.value.trim());
    else input.value = name;
  };
  return (
    <input key={name} class="name" aria-label={t("Name")} title={t("Rename")} defaultValue={name} onChange={finish} />
  );
}
