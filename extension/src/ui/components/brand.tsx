import { t } from "../../shared/i18n";

export function Brand() {
  return (
    <span class="brand">
      <img src="/icons/icon-128.png" width={32} height={32} alt="" />
      {t("brand")}
    </span>
  );
}
